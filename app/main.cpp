// The window's program: reads the flags, opens the first screen, and draws whenever something has happened.
#include <cstdio>

#include "app/flags.hpp"
#include "app/frames.hpp"
#include "app/screens/home_screen.hpp"
#include "app/screens/page.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "app/screens/welcome_screen.hpp"
#include "app/ui/speaker.hpp"
#include "app/ui/window.hpp"
#include "engine/games.hpp"
#include "platform/platform.hpp"

namespace hanpan {
namespace {

using namespace screens;

Choices choices_in(const Flags& flags) {
    Choices choices{.name = flags.name, .language = flags.language};
    if (flags.animations) choices.animations = *flags.animations == "on";
    return choices;
}

std::optional<net::TablePlan> plan_in(const Flags& flags, const App& app) {
    if (!flags.host && !flags.local) {
        if (!flags.players.empty() || !flags.options.empty())
            throw BadSetup("--players and --option need --host or --local");
        return std::nullopt;
    }
    const Rules& game = game_named(flags.host ? *flags.host : *flags.local);
    net::TablePlan plan = usual_plan(app, game, flags.host ? Company::guests : Company::bots);
    if (!flags.players.empty()) plan.seats = listed_seats(app, flags.players);
    for (const std::string& option : flags.options) plan.set_option(option);
    game.check(static_cast<int>(plan.seats.size()), plan.options);
    plan.starts_by_itself = flags.local.has_value();
    return plan;
}

/// Reading these takes as long as opening the window does, and can go on meanwhile.
std::vector<std::string> first_pictures() {
    std::vector<std::string> names{"art/icon"};
    for (const Rules* game : all_games()) names.push_back(cover_of(game->info().id));
    names.emplace_back("art/splash");
    return names;
}

ui::Vec2 last_size(const Settings& settings) {
    return {static_cast<float>(settings.window_width()), static_cast<float>(settings.window_height())};
}

void remember_size(Settings& settings, ui::Vec2 pixels) {
    settings.choose(&Choices::window_width, static_cast<int>(pixels.x));
    settings.choose(&Choices::window_height, static_cast<int>(pixels.y));
}

void open(const Flags& flags) {
    // Declared first and opened last: it must outlive every session, and a wrong flag needs no display.
    std::optional<ui::Window> window;
    App app(Settings(storage::config_folder(), choices_in(flags)), flags.listen, [&window] { window->wake(); });
    const std::optional<net::TablePlan> plan = plan_in(flags, app);
    ui::Textures textures;
    if (!plan && !flags.join) textures.read_ahead(first_pictures());
    window.emplace(window_title, window_shape(app.settings), last_size(app.settings));
    const ui::Vec2 first_size = window->windowed_size();

    if (plan) {
        app.last_game = plan->game;
        app.go(host_screen(app, *plan));
    } else if (flags.join) {
        app.last_address = *flags.join;
        app.go(guest_screen(app, {.where = *flags.join, .watch = flags.watch}));
    } else if (app.settings.is_name_chosen()) {
        app.go(home_screen(app));
        app.greet();
    } else {
        app.go(welcome_screen(app));
    }

    ui::Speaker speaker;
    Frames frames(*window, textures, app, [&](ui::Cue cue) { speaker.play(cue); });
    while (!app.has_quit()) {
        frames.draw();
        frames.wait();
    }
    if (window->windowed_size() != first_size) remember_size(app.settings, window->windowed_size());
}

int fail(const std::exception& cause, int status) {
    std::fprintf(stderr, "hanpan: %s\n", cause.what());
    return status;
}

}  // namespace
}  // namespace hanpan

int main(int argc, char** argv) {
    using namespace hanpan;
    platform::start();
    try {
        const std::variant<Flags, int> flags = read_flags(argc, argv);
        if (const int* status = std::get_if<int>(&flags)) return *status;
        open(std::get<Flags>(flags));
        return 0;
    } catch (const BadSetup& mistake) {
        return fail(mistake, 2);
    } catch (const std::exception& failure) {
        return fail(failure, 1);
    }
}
