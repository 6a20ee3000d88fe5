#include "app/ui/window.hpp"

#include "app/games/dodge/view.hpp"
#include "app/ui/textures.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/json/codec.hpp"
#include "engine/games.hpp"
#include "net/host_session.hpp"
#include "tests/app/hostless_table.hpp"
#include "tests/bench/dodge/measures.hpp"
#include "tests/bench/figures.hpp"

namespace hanpan::dodge {
namespace {

/// Eight seats and a full story, for a view that is handed its states directly. Its inputs go to an idle table.
class FullTable final : public games::HostlessTable {
public:
    FullTable()
        : HostlessTable({.seats = {Seat{0}}, .is_owner = true},
                        {.seats{max_seats, {"Player", net::SeatKind::human, true, true}}}) {}

    net::Session* session() override { return &session_; }
    void draw_story(ui::Ui& ui, ui::Rect box, std::string_view) override {
        for (ui::Rect rest = ui::panel(ui.canvas, box); rest.h > 22;)
            ui.canvas.text("Came to the rescue", rest.cut_top(22));
    }

private:
    net::HostSession session_{{"dodge", game_named("dodge").usual_options(), {{net::SeatKind::human, "Player"}}},
                              [] {}};
};

}  // namespace

void measure_window() {
    constexpr int frames = seconds(10);
    ui::Window window("Hanpan", {});
    ui::Textures textures;
    ui::Canvas canvas(textures);
    ui::Ui ui(canvas, window.devices());
    FullTable table;
    games::Stage stage;
    const auto view = make_view(table);

    Round round = crowded_round();
    std::vector<double> times;
    for (int frame = 0; frame < frames; ++frame) {
        round.run_bots(Level::normal);
        // The network's thread parses a state, not the window's.
        const net::Snapshot snapshot{.view = json::Value::parse(json::dump(round.state)),
                                     .events = json::Value::parse("[]")};

        const ui::Clock::time_point start = ui::Clock::now();
        if (frame % 2 == 0) view->present(snapshot, stage);
        canvas.begin(window.pixels(), window.pixels_per_unit());
        ui.begin({{0, 0, 1280, 800}, static_cast<double>(frame) / ticks_per_second});
        view->draw(ui);
        ui.end();
        window.show(canvas.list());
        times.push_back(std::chrono::duration<double, std::milli>(ui::Clock::now() - start).count());
    }
    bench::print("p50", bench::percentile(times, 50));
    bench::print("p95", bench::percentile(times, 95));
}

}  // namespace hanpan::dodge
