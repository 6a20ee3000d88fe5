#include "app/screens/option_rows.hpp"

#include "app/text/table_talk.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

/// It goes round at the ends. A long range of numbers is crossed in fives.
int stepped(const Option& option, int value, int way) {
    constexpr int longest_range_by_ones = 20;
    const int values = option.most - option.least + 1;
    const int stride = values > longest_range_by_ones ? 5 : 1;
    do {
        value = option.least + (value - option.least + way + values) % values;
    } while (value % stride != 0 && value != option.least && value != option.most);
    return value;
}

}  // namespace

void draw_option_rows(Ui& ui, Rect box, Party& party, const Options& options) {
    for (const Option& option : options.offered())
        draw_option_row(ui, box.cut_top(option_row_pitch), party, options, option);
}

void draw_option_row(Ui& ui, Rect box, Party& party, const Options& options, const Option& option) {
    const std::string& game = party.welcome.game;
    const bool is_fixed = option.key == "private" && party.roster.record.reach == net::Reach::server;
    const std::string why_not = is_fixed                 ? ui.say("server.always_private")
                                : party.welcome.is_owner ? ""
                                                         : ui.say("lobby.host_decides");
    Rect row = box.cut_top(option_row_pitch - 8);
    const std::string help = text::option_help(ui.words(), game, option);
    if (ui.is_pointing_at(row)) ui.tip(row, help);
    const int value = options.number(option.key);
    const int step =
        stepper(ui, row.cut_right(220, 10), text::option_value(ui.words(), game, option, value), {why_not, help});
    ui.canvas.text(text::option_name(ui.words(), game, option), row);
    if (step == 0) return;
    const int wanted = stepped(option, value, step);
    if (wanted != option.usual && option.needs_seats != 0 && option.needs_seats != std::ssize(party.roster.seats)) {
        ui.toast(ui.say("lobby.option_needs",
                        {{"option", text::option_name(ui.words(), game, option)}, {"n", option.needs_seats}}));
    } else {
        party.session->set_option(option.key, option.spell(wanted));
    }
}

}  // namespace hanpan::screens
