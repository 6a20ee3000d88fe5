#include "app/screens/history_screen.hpp"

#include <map>

#include "app/screens/home_screen.hpp"
#include "app/screens/page.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/replay_screen.hpp"
#include "app/screens/saved_entry.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

class HistoryScreen final : public Screen {
public:
    HistoryScreen(App& app, int page) : app_(app), games_(net::Archive(app.archive).games()), pages_{6, page} {}

    void draw(Ui& ui) override {
        Rect page = page_of(ui);
        if (draw_title(ui, page, ui.say("history"), ui.say("back"))) app_.go(home_screen(app_));
        Rect list = panel(ui.canvas, page).inset(0, 4);
        ui.canvas.text(ui.say("history.no_runs"), Rect(list).cut_bottom(40).cut_left(460),
                       {theme::small, theme::mute, Align::left, false});
        if (games_.empty()) {
            ui.canvas.picture("art/trophy", list.centred(160, 130).moved({0, -70}), theme::white.faded(0.4F));
            ui.canvas.text(ui.say("history.empty"), list.centred(list.w, 40).moved({0, 40}),
                           {theme::large, theme::mute, Align::centre});
            return;
        }
        pages_.draw(ui, list, static_cast<int>(games_.size()), [&](int index, Rect row, bool is_first) {
            // A file is opened only when its row is first seen.
            draw_row(ui, row, entries_.try_emplace(index, games_[index]).first->second, is_first);
        });
    }

private:
    void draw_row(Ui& ui, Rect box, const SavedEntry& entry, bool is_main) {
        Canvas& canvas = ui.canvas;
        canvas.fill(box, theme::well, theme::radius);
        Rect inside = box.inset(14, 8);
        const net::Summary* summary = entry.summary();
        Rect buttons = inside.cut_right(350, 12).centred(350, 48);
        if (entry.can_go_on() &&
            button(ui, buttons.cut_right(180, 10), ui.say("history.continue"), {.is_main = is_main})) {
            continue_saved(ui, app_, entry.file());
        }
        const Behaviour replaying{.is_main = is_main && !entry.can_go_on()};
        if (summary != nullptr &&
            button(ui, buttons.cut_right(entry.can_go_on() ? 160 : 180), ui.say("history.replay"), replaying)) {
            replay(ui, entry);
        }

        draw_cover(canvas, inside.cut_left(120, 14), summary != nullptr ? summary->heading.game : "");
        inside = inside.inset(0, 6);
        const auto names = canvas.naming(entry.names(ui.words()));
        canvas.text(entry.when(ui.words()), inside.cut_right(120, 12), {theme::small, theme::mute, Align::right});
        const Rect top = inside.row(0, 2);
        const std::string game = summary != nullptr ? game_name(ui, summary->heading.game) + " · " : "";
        canvas.text(game + entry.players(ui.words()), top, {theme::large});
        const Color color = summary == nullptr ? theme::bad : summary->last.outcome ? theme::mute : theme::gold;
        canvas.text(entry.state(ui.words()), inside.row(1, 2), {theme::body, color});
    }

    void replay(Ui& ui, const SavedEntry& entry) {
        try {
            const auto back = [&app = app_, page = pages_.page] { app.go(history_screen(app, page)); };
            app_.go(replay_screen(app_, net::SavedGame::open(entry.file()), back));
        } catch (const net::BadSave& refusal) {
            ui.toast(text::explain(ui.words(), refusal));
        }
    }

    App& app_;
    std::vector<net::Archive::Entry> games_;
    std::map<int, SavedEntry> entries_;
    Pages pages_;
};

}  // namespace

std::unique_ptr<Screen> history_screen(App& app, int page) {
    return std::make_unique<HistoryScreen>(app, page);
}

}  // namespace hanpan::screens
