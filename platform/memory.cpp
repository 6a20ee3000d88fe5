#include "platform/platform.hpp"

#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hanpan::platform {

void release_spare_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace hanpan::platform
