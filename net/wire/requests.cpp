#include "net/wire/requests.hpp"

#include "engine/core/json/codec.hpp"

namespace hanpan::net::request {

std::string line_of(const Any& request) {
    return json::dump(request) + '\n';
}

std::optional<Any> read(const json::Value& message) {
    return json::read_known<Any>(message);
}

}  // namespace hanpan::net::request
