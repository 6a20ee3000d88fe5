#pragma once

namespace hanpan::platform {

/// Hands memory that has been freed back to the system. Only glibc needs to be asked.
void release_spare_memory();

}  // namespace hanpan::platform
