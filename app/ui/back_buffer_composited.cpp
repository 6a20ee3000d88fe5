#include "app/ui/back_buffer.hpp"

namespace hanpan::ui {

bool back_buffer_keeps_pixels() {
    return false;
}

}  // namespace hanpan::ui
