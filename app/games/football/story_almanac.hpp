#pragma once

#include "app/text/almanac.hpp"

namespace hanpan::football {

const text::Almanac& almanac();

}  // namespace hanpan::football
