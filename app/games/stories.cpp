#include <map>

#include "app/text/storyteller.hpp"

namespace hanpan::text {

const Storyteller& storyteller_of(std::string_view game) {
    static const std::map<std::string_view, const Storyteller*> storytellers{};
    return *storytellers.at(game);
}

}  // namespace hanpan::text
