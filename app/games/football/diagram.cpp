#include "app/games/football/diagram.hpp"

#include "engine/core/reading.hpp"

template <>
struct hanpan::json::Codec<hanpan::ui::Vec2> {
    static ui::Vec2 read(const Value& in, Rule) {
        const auto [x, y] = json::read<std::array<float, 2>>(in);
        return {x, y};
    }
};

namespace hanpan::football {
namespace {

using namespace ui;

constexpr Color chalkboard = rgb(0x24463a);
constexpr Color navy_board = rgb(0x263a56);
constexpr Color zone_blue = rgb(0x7fc4ff);

const json::Value& drawings() {
    static const auto data = read_rules_data<json::Value>("football/diagrams.json");
    return data;
}

Diagram read_diagram(const json::Value& in) {
    Diagram diagram{.players = formation_named(in["formation"].string())};
    std::vector<std::array<float, 4>> zones;
    const json::FieldReader field{in};
    field("route", diagram.route, json::or_default());
    field("others", diagram.others, json::or_default());
    field("zones", zones, json::or_default());
    field("posts", diagram.has_posts, json::or_default());
    if (!diagram.route.empty()) diagram.route = rounded(diagram.route);
    for (Route& route : diagram.others) route = rounded(route);
    for (const auto& [x, y, width, depth] : zones) diagram.zones.push_back({{x, y}, {width, depth}});
    return diagram;
}

}  // namespace

Formation formation_named(std::string_view name) {
    return json::read<Formation>(drawings()["formations"][name]);
}

const Diagram& diagram_of(Card card) {
    static const auto diagrams = [] {
        std::vector<Diagram> all;
        all.reserve(count_of<Card>);
        for (Card each : every<Card>) all.push_back(read_diagram(drawings()["cards"][name_of(each)]));
        return all;
    }();
    return diagrams[static_cast<std::size_t>(card)];
}

void draw_cross(Canvas& canvas, Vec2 centre, float reach, float width, Color color) {
    canvas.line(centre - Vec2{reach, reach}, centre + Vec2{reach, reach}, width, color);
    canvas.line(centre - Vec2{reach, -reach}, centre + Vec2{reach, -reach}, width, color);
}

void draw_diagram(Canvas& canvas, Rect box, Card card) {
    const Diagram& diagram = diagram_of(card);
    const bool is_defense = defense_cards.contains(card);
    const float behind = is_defense ? 7 : 12;
    const Vec2 yard{box.w / 52, box.h / (behind + 23.5F)};
    const Transform to_card{{box.centre().x, box.bottom() - behind * yard.y}, {yard.x, 0}, {0, -yard.y}};
    const float size = std::min(yard.x, yard.y * 1.15F);
    const auto arrow = [&](Route route, float width, Color color) {
        for (Vec2& point : route) point = to_card(point);
        draw_arrow(canvas, std::move(route), width, color);
    };

    const Color board = is_defense ? navy_board : chalkboard;
    canvas.fill(box, board, 8);
    for (const float depth : {0.F, 10.F, 20.F}) {
        canvas.line(to_card({-26, depth}), to_card({26, depth}), 1, board.lighter(depth == 0 ? 0.22F : 0.08F));
    }
    for (const Zone& zone : diagram.zones) {
        canvas.ellipse(to_card(zone.centre), {zone.radii.x * yard.x, zone.radii.y * yard.y}, zone_blue.faded(0.35F));
    }
    if (diagram.has_posts) {
        canvas.path({to_card({-6, 22}), to_card({-6, 12}), to_card({6, 12}), to_card({6, 22})}, 2, theme::paper);
    }
    for (const Route& route : diagram.others) {
        arrow(route, size * (is_defense ? 0.6F : 0.45F), is_defense ? theme::gold : board.lighter(0.45F));
    }
    arrow(diagram.route, size * 0.9F, theme::gold);
    for (const Vec2 player : diagram.players) {
        if (is_defense) {
            draw_cross(canvas, to_card(player), size * 0.9F, size * 0.55F, theme::paper);
        } else {
            canvas.circle(to_card(player), size * 1.15F, player == diagram.route.front() ? theme::gold : theme::paper);
        }
    }
}

}  // namespace hanpan::football
