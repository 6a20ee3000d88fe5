#pragma once

#include <span>
#include <string_view>

/// The files under assets/, compiled into the program. Each bundle is defined in the layer that uses it.
///
///     json::Value::parse(assets::find(assets::rules(), "football/playbook.json"))
namespace hanpan::assets {

struct Asset {
    std::string_view name;
    std::string_view bytes;
};

using Bundle = std::span<const Asset>;

Bundle rules();      ///< Cards, charts and boards.
Bundle sentences();  ///< Every en.json and ko.json.
Bundle pictures();   ///< Every SVG drawing, as a PNG.
Bundle fonts();

/// Throws std::out_of_range if the bundle has no such file.
std::string_view find(Bundle bundle, std::string_view name);

}  // namespace hanpan::assets
