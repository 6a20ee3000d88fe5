#include "app/games/football/sheet.hpp"

#include "app/games/football/story.hpp"
#include "app/text/grammar.hpp"
#include "engine/core/overloaded.hpp"

namespace hanpan::football {
namespace {

using text::Catalogue;
using text::numeral;
using Entry = Sheet::Entry;

constexpr ui::Color nothing = ui::rgb(0x39404f);
constexpr ui::Color loss = ui::rgb(0x6b3540);
constexpr ui::Color turnover = ui::rgb(0xb3303a);
constexpr ui::Color flag = ui::rgb(0x4d4526);
constexpr ui::Color short_gain = ui::rgb(0x2c4a42);
constexpr ui::Color long_gain = ui::rgb(0x1c7d45);

Entry yards_entry(Yards yards, float long_yards) {
    const ui::Color gain = short_gain.towards(long_gain, std::clamp(yards.count() / long_yards, 0.F, 1.F));
    return {numeral(yards.count()), yards > Yards{} ? gain : yards < Yards{} ? loss : nothing};
}

Entry entry_of(const Cell& cell) {
    switch (cell.result) {
    case Result::incomplete: return {"×", nothing};
    case Result::sack: return {"S" + numeral(cell.yards.count()), loss};
    case Result::interception: return {"INT", turnover};
    case Result::fumble: return {"FUM", turnover};
    case Result::flag: return {(playbook().penalties[*cell.foul].is_on_defense() ? "+" : "−"), flag, true};
    default: break;
    }
    Entry entry = yards_entry(cell.yards, 20);
    entry.is_underlined = cell.out_of_bounds;
    return entry;
}

std::string duels_of(Row row) {
    const auto index = static_cast<std::size_t>(row);
    if (index == 0) return "≤ " + numeral(row_starts.front() - 1);
    if (index == row_starts.size()) return "≥ " + numeral(row_starts.back());
    return numeral(row_starts[index - 1]) + " … " + numeral(row_starts[index] - 1);
}

std::vector<Sheet::Line> lines_of(const Catalogue& say, const Chart& chart) {
    std::vector<Sheet::Line> lines;
    for (Row row : every<Row>) {
        lines.push_back({say.word("football.row", row), duels_of(row)});
        std::ranges::transform(chart[row], lines.back().entries.begin(), entry_of);
    }
    return lines;
}

Sheet::Line yards_line(const Catalogue& say, const Columns<Yards>& chart, const char* label = "football.chart.yards") {
    Sheet::Line line{say(label)};
    std::ranges::transform(chart, line.entries.begin(), [&](Yards yards) {
        return yards < goal_line ? yards_entry(yards, 60) : Entry{say("football.chart.touchdown"), long_gain};
    });
    return line;
}

Sheet::Line ball_line(const Catalogue& say, int kept_from) {
    Sheet::Line line{say("football.chart.ball")};
    for (int column = 0; column < columns; ++column) {
        const bool is_kept = column + lowest_sum >= kept_from;
        line.entries[column] = {say(is_kept ? "football.chart.kept" : "football.chart.lost"),
                                is_kept ? long_gain : loss};
    }
    return line;
}

Sheet match_up(const Catalogue& say, Card offense, std::optional<Card> defense) {
    Sheet sheet = sheet_of(say, offense);
    if (!defense) return sheet;
    sheet.title = say("football.chart.matchup", {{"offense", sheet.title}, {"defense", card_name(say, *defense)}});
    return sheet;
}

/// It shows which columns would be blocked, or fall short of the posts.
Sheet kick_sheet(const Catalogue& say, const Kick& kick) {
    Sheet sheet = match_up(say, kick.card(), kick.defense);
    const bool is_at_posts = kick.kind == KickKind::field_goal || kick.kind == KickKind::extra_point;
    if (is_at_posts) sheet.title = say("football.chart.attempt", {{"title", sheet.title}, {"yards", kick.yards}});
    for (int column = 0; column < columns; ++column) {
        Entry& entry = sheet.lines.front().entries[column];
        if (is_at_posts) entry.color = playbook().kicks.field_goal[column] >= kick.yards ? long_gain : loss;
        if (kick.defense && column + lowest_sum <= playbook().defenses[*kick.defense].blocks_up_to) {
            entry = {say("football.chart.blocked"), turnover};
        }
    }
    return sheet;
}

}  // namespace

Sheet sheet_of(const Catalogue& say, Card card) {
    const KickCharts& kicks = playbook().kicks;
    Sheet sheet{card_name(say, card)};
    if (plays.contains(card)) sheet.lines = lines_of(say, playbook().chart(card));
    if (card == Card::punt) sheet.lines = {yards_line(say, kicks.punt)};
    if (card == Card::deep) sheet.lines = {yards_line(say, kicks.kickoff)};
    if (card == Card::onside) sheet.lines = {ball_line(say, kicks.onside_kept_from), yards_line(say, kicks.onside)};
    if (card == Card::field_goal || card == Card::extra_point) {
        sheet.lines = {yards_line(say, kicks.field_goal, "football.chart.reach")};
    }
    return sheet;
}

Sheet sheet_of(const Catalogue& say, const Event& event) {
    return std::visit(Overloaded{[&](const Play& play) { return match_up(say, play.offense, play.defense); },
                                 [&](const Kick& kick) { return kick_sheet(say, kick); },
                                 [&](const Recovery&) {
                                     return Sheet{say("football.chart.loose_ball"),
                                                  {ball_line(say, playbook().kicks.fumble_kept_from)}};
                                 },
                                 [&](const Return& back) {
                                     return Sheet{say.word("football.chart.return", back.kind),
                                                  {yards_line(say, return_chart(back.kind))}};
                                 },
                                 [](const auto&) { return Sheet{}; }},
                      event);
}

std::optional<Mark> mark_of(const Event& event) {
    const auto* play = std::get_if<Play>(&event);
    const std::optional<Pair> pair = pair_of(event);
    if (!pair) return std::nullopt;
    return Mark{play != nullptr ? static_cast<int>(row_of(play->duel())) : 0, column_of(*pair)};
}

}  // namespace hanpan::football
