#pragma once

#include "app/text/catalogue.hpp"

namespace hanpan::cli {

/// Output is for people, in their language, or for programs.
struct Style {
    bool json = false;
    text::Language language = text::system_language();

    const text::Catalogue& catalogue() const { return text::Catalogue::of(language); }
};

}  // namespace hanpan::cli
