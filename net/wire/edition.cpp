#include "net/wire/edition.hpp"

#include "engine/core/assets.hpp"
#include "net/entropy.hpp"

namespace hanpan::net {

Release this_release() {
    return {HANPAN_RELEASE};
}

const std::string& rules_fingerprint() {
    static const std::string known = [] {
        std::string all;
        for (const assets::Asset& asset : assets::rules()) all.append(asset.name).append(asset.bytes);
        std::erase(all, '\r');  // a checkout's line ends are no part of the rules
        return fingerprint(all);
    }();
    return known;
}

}  // namespace hanpan::net
