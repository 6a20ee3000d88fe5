#include "engine/football/playbook.hpp"

#include <charconv>

#include "engine/core/reading.hpp"

namespace hanpan::football {
namespace {

/// A cell is written "7", "7 out", "incomplete", "sack -6", "interception 12", "fumble 2", or as a foul's name.
Cell read_cell(std::string_view text, Card play) {
    Cell cell{.result = runs.contains(play) ? Result::run : Result::complete};
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        if (int yards = 0; std::from_chars(word.begin(), word.end(), yards).ec == std::errc{}) {
            cell.yards = Yards{yards};
        } else if (word == "out") {
            cell.out_of_bounds = true;
        } else if (const auto foul = named<Foul>(word)) {
            cell = {.result = Result::flag, .foul = foul};
        } else {
            cell.result = json::Codec<Result>::from_name(word);
        }
    }
    return cell;
}

Playbook read_playbook() {
    auto book = read_rules_data<Playbook>("football/playbook.json");
    book.kicks = read_rules_data<KickCharts>("football/kicks.json");
    const auto charts = read_rules_data<json::Value>("football/charts.json");
    for (Card play : plays) {
        for (Row row : every<Row>) {
            const auto cells = json::read<Columns<std::string>>(charts[name_of(play)][name_of(row)]);
            std::ranges::transform(cells, book.charts[plays.place_of(play)][row].begin(),
                                   [&](const std::string& text) { return read_cell(text, play); });
        }
    }
    return book;
}

}  // namespace

const Playbook& playbook() {
    static const Playbook book = read_playbook();
    return book;
}

}  // namespace hanpan::football
