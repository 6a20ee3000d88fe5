#include "engine/core/assets.hpp"

#include <stdexcept>
#include <string>

namespace hanpan::assets {

std::string_view find(Bundle bundle, std::string_view name) {
    for (const Asset& asset : bundle) {
        if (asset.name == name) return asset.bytes;
    }
    throw std::out_of_range("no asset is named " + std::string(name));
}

}  // namespace hanpan::assets
