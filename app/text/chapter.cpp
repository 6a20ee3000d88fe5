#include "app/text/chapter.hpp"

#include <fmt/format.h>

namespace hanpan::text {

std::vector<Chapter> chapters(const Catalogue& say, std::string_view game,
                              std::initializer_list<std::string_view> names, std::initializer_list<Blank> blanks) {
    std::vector<Chapter> all;
    for (const std::string_view name : names) {
        const std::string key = fmt::format("{}.rules.{}", game, name);
        all.push_back({say.word(key, "title", blanks), say.word(key, "body", blanks),
                       say.has(key + ".window") ? say.word(key, "window", blanks) : ""});
    }
    return all;
}

}  // namespace hanpan::text
