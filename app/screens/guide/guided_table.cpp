#include "app/screens/guide/guided_table.hpp"

#include "app/text/table_talk.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;
using Awaits = games::Lesson::Awaits;

GuidedTable::GuidedTable(App& app, std::string_view game, games::Lesson& lesson)
    : app_(app),
      lesson_(lesson),
      welcome_{.game = std::string(game), .seats = {games::learner}, .is_owner = true},
      roster_{.seats = {{.name = app.settings.name(), .kind = net::SeatKind::human, .online = true},
                        {.name = "Dubu", .kind = net::SeatKind::bot}},
              .options = json::Value::parse(R"({"coach":true})"),
              .phase = net::TablePhase::playing} {}

void GuidedTable::draw(Ui& ui) {
    names_ = text::seat_names(ui.words(), roster_);
    const auto names = ui.canvas.naming(names_);
    mark("window", ui.bounds());
    play(ui);
    const Awaits awaits = lesson_.awaits();
    roster_.paused = ui.is_inert() || awaits != Awaits::steering;
    const auto inert = ui.inert(awaits == Awaits::reading || awaits == Awaits::nothing);
    takes_input_ = !ui.is_inert();
    view_->draw(ui);
    if (!has_caught_up()) ui.keep_moving();
}

bool GuidedTable::has_caught_up() const {
    // A round that is running has news after every frame.
    return !playback_.is_busy() && (!lesson_.has_news() || lesson_.awaits() == Awaits::steering);
}

void GuidedTable::hold(Seat, std::int64_t tick, Input held) {
    if (!roster_.paused) lesson_.hold(tick, held);
}

void GuidedTable::draw_story(Ui& ui, Rect box, std::string_view) {
    has_page_open_ = takes_input_ && ui.is_inert();
    Rect inside = panel(ui.canvas, box);
    mark("buttons", inside.cut_top(28, 10).inset(-4, 0));
    mark("aside", {box.x, inside.y, box.w, inside.h});
    if (lesson_.awaits() != Awaits::steering) story_->draw(ui, inside, voice());
}

void GuidedTable::play(Ui& ui) {
    playback_.play(ui, {}, [&](games::Stage& stage) {
        if (!lesson_.has_news()) return false;
        const games::Lesson::News news = lesson_.take_news().value();
        if (news.is_new_scene) {
            story_.emplace(text::storyteller_of(welcome_.game));
            view_ = games::view_of(welcome_.game)(*this);
            ui.ease_in();
        }
        view_->present(news.snapshot, stage);
        return true;
    });
}

}  // namespace hanpan::screens
