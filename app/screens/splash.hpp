#pragma once

#include <optional>

#include "app/ui/ui.hpp"

namespace hanpan::screens {

/// Fades away over the first screen, which takes input all the while. The first key or click ends it, and still does
/// what it would have done.
class Splash {
public:
    /// Returns false once it has gone.
    bool draw(ui::Ui& ui);
    /// While it does, the screen is to be clipped away, which spares filling its pixels.
    bool hides_all(const ui::Ui& ui) const;

private:
    std::optional<double> shown_at_;
};

}  // namespace hanpan::screens
