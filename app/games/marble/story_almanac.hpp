#pragma once

#include "app/text/almanac.hpp"

namespace hanpan::marble {

const text::Almanac& almanac();

}  // namespace hanpan::marble
