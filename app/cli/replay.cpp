#include "app/cli/commands.hpp"
#include "app/cli/narrator.hpp"
#include "app/cli/output.hpp"
#include "app/cli/saved_file.hpp"
#include "app/text/table_talk.hpp"
#include "engine/games.hpp"

namespace hanpan::cli {

void run(const Replay& replay, Style style) {
    const net::SavedGame game = open_saved(replay.file, style);
    TableFacts table{.style = style, .rules = &game_named(game.heading().game)};
    Narrator narrator(table);
    for (std::size_t index = 0; index < game.states(); ++index) {
        if (!style.json) {
            const net::Update roster = game.roster(index);
            table.roster = std::get<net::Roster>(roster.news);
            table.names = text::seat_names(style.catalogue(), table.roster);
            narrator.tell(roster);
        }
        narrator.tell(game.state(index));
    }
    const net::Snapshot last = game.last_snapshot();
    if (style.json || last.outcome) return;
    print("\n" + style.catalogue()("save.unfinished"));
    print(table.storyteller().situation(table.voice(), last.view));
}

}  // namespace hanpan::cli
