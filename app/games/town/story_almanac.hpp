#pragma once

#include "app/text/almanac.hpp"

namespace hanpan::town {

const text::Almanac& almanac();

}  // namespace hanpan::town
