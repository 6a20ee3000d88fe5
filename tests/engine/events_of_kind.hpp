#pragma once

#include <variant>
#include <vector>

namespace hanpan {

template <class Kind, class Event>
std::vector<Kind> events_of_kind(const std::vector<Event>& events) {
    std::vector<Kind> found;
    for (const Event& event : events) {
        if (const auto* wanted = std::get_if<Kind>(&event)) found.push_back(*wanted);
    }
    return found;
}

}  // namespace hanpan
