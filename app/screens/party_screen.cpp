#include "app/screens/party_screen.hpp"

#include <algorithm>
#include <system_error>

#include "app/screens/home_screen.hpp"
#include "app/screens/join_screen.hpp"
#include "app/screens/link_notes.hpp"
#include "app/screens/lobby.hpp"
#include "app/screens/question.hpp"
#include "app/screens/server_screen.hpp"
#include "app/screens/table_frame.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/overloaded.hpp"
#include "engine/games.hpp"
#include "net/fault.hpp"
#include "net/host_session.hpp"
#include "net/invitation.hpp"
#include "net/save/saved_game.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

bool may_be_mistyped(std::string_view code) {
    using enum net::Fault;
    const std::optional<net::Fault> fault = named<net::Fault>(code);
    return fault == code_not_found || fault == no_such_room || fault == unknown_host || fault == bad_address ||
           fault == code_missing || fault == bad_invitation;
}

class PartyScreen final : public Screen {
public:
    PartyScreen(App& app, Party party, std::optional<net::Visit> visit, std::optional<net::SavedGame> continued = {})
        : app_(app),
          party_(std::move(party)),
          visit_(std::move(visit)),
          continued_(std::move(continued)),
          lobby_(app, party_),
          notes_(party_) {}

    ~PartyScreen() override {
        if (party_.welcome.table.empty() || party_.is_local()) return;
        app_.last_table = party_.welcome.table;
        app_.last_chat = std::make_unique<ChatLog>(std::move(party_.chat.log));
    }

    void draw(Ui& ui) override {
        try {
            take_updates(ui);
            const auto names = ui.canvas.naming(text::everyone_named(party_.roster));
            // What happened before the link ended is shown first, and a result is not covered up.
            const bool shows_end =
                end_ && !(table_ && (table_->is_playing_a_move() || party_.roster.phase == net::TablePhase::over));
            {
                const auto inert = ui.inert(shows_end);
                notes_.draw(ui, [&] { party_.chat.draw(ui, party_, [&] { draw_party(ui); }); });
            }
            if (shows_end) draw_end(ui);
            call_player(ui);
        } catch (const json::Error&) {
            give_up(ui);
        } catch (const std::out_of_range&) {
            give_up(ui);
        }
    }

    std::string cost_of_quitting(const text::Catalogue& say) const override { return party_.cost_of_leaving(say); }

private:
    void take_updates(Ui& ui) {
        if (party_.session->standing() != net::Standing::connected) attendance_.note_lost_link();
        while (!end_) {
            std::optional<net::Update> update = party_.session->next();
            if (!update) return;
            std::visit(Overloaded{[&](net::Welcome& welcome) { welcome_ = std::move(welcome); },
                                  [&](net::Roster& roster) { take(ui, std::move(roster)); },
                                  [&](net::Snapshot& snapshot) { take(ui, std::move(snapshot)); },
                                  [&](const net::Refused& refusal) { take(ui, refusal); },
                                  [&](const net::Chat& chat) { take(ui, chat); },
                                  [&](const net::Unsaved&) {
                                      ui.toast(ui.say("save.failed", {{"folder", app_.archive.string()}}));
                                  },
                                  [&](const net::Ended& ended) { take(ended); }},
                       update->news);
        }
    }

    void take(Ui& ui, net::Welcome welcome) {
        if (welcome.match != party_.welcome.match) {
            if (table_) ui.ease_in();
            table_.reset();
            is_asked_ = false;
        }
        if (app_.last_chat && welcome.table == app_.last_table)
            party_.chat.log = std::move(*std::exchange(app_.last_chat, nullptr));
        has_just_arrived_ = true;
        party_.welcome = std::move(welcome);
        party_.game = find_game(party_.welcome.game);
        if (party_.game == nullptr || games::view_of(party_.welcome.game) == nullptr)
            return end(name_of(net::Fault::guest_older));
        app_.last_game = party_.welcome.game;
    }

    void take(Ui& ui, net::Roster roster) {
        if (welcome_) take(ui, *std::exchange(welcome_, std::nullopt));
        for (text::Change& change : attendance_.follow(roster)) {
            if (change.kind == text::Change::Kind::came) ui.play(Sound::joined);
            if (change.kind == text::Change::Kind::went) ui.play(Sound::left);
            party_.chat.log.add(std::move(change), ui.now());
        }
        for (const text::Remark& remark : notes_.announce(ui, roster)) {
            if (table_) table_->remark(remark);
        }
        party_.roster = std::move(roster);
    }

    void take(Ui& ui, net::Snapshot snapshot) {
        if (!table_) {
            lobby_.put_guide_away();
            table_ = std::make_unique<TableFrame>(app_, party_, [this] { app_.go(home_screen(app_)); });
            if (snapshot.version > 0) retell_until(snapshot);
            ui.focus().clear();
            ui.ease_in();
        }
        is_asked_ = !snapshot.offers.empty();
        table_->queue(std::move(snapshot), std::exchange(has_just_arrived_, false));
    }

    /// What this computer saw of the match before, whether it came back by Continue or by joining.
    void retell_until(const net::Snapshot& first) {
        std::optional<net::SavedGame> saved = std::exchange(continued_, std::nullopt);
        const bool is_read_now = !saved || saved->heading().match != party_.welcome.match;
        if (is_read_now) saved = text::open_if_sound(text::saved_copy(app_.archive, party_.welcome));
        if (!saved) return;
        // The file is written before the window hears, so it may end with this state, and with some still to be shown.
        const auto is_to_come = [&](const net::Snapshot& kept) {
            return kept.version > first.version ||
                   (is_read_now && kept.version == first.version && kept.events == first.events);
        };
        std::size_t states = saved->states();
        while (states > 0 && is_to_come(saved->snapshot(states - 1))) --states;
        table_->retell(*saved, states);
    }

    void take(Ui& ui, const net::Chat& chat) {
        const bool is_own = chat.name == party_.welcome.name;
        if (!is_own) ui.play(chat.reaction ? Sound::reaction : Sound::chat);
        party_.chat.log.add(chat, ui.now(), is_own);
    }

    void take(Ui& ui, const net::Refused& refusal) {
        if (table_) table_->refused();
        // A move that crossed a newer state on its way needs no apology: that state is on the screen.
        if (refusal.code != name_of(net::Fault::stale))
            ui.toast(text::explain(ui.words(), party_.welcome.game, refusal.code));
    }

    /// Whoever came to play gets in line at a full table, which seats them at once if a lobby can grow.
    void take(const net::Ended& ended) {
        const bool is_turned_away = visit_ && !visit_->watch && !visit_->open && party_.welcome.game.empty() &&
                                    ended.code == name_of(net::Fault::table_full);
        if (!is_turned_away || std::exchange(has_asked_to_wait_, true)) return end(ended.code);
        net::Visit waiting = *visit_;
        waiting.watch = true;
        party_.session = std::make_unique<net::GuestSession>(waiting, app_.wake);
        party_.session->line_up();
    }

    void end(std::string_view code) {
        end_ = code;
        party_.has_ended = true;
    }

    /// The host has sent something that is not this game.
    void give_up(Ui& ui) {
        table_.reset();
        party_.game = nullptr;
        end(name_of(net::Fault::bad_host));
        ui.keep_moving();
    }

    void draw_party(Ui& ui) {
        if (table_) {
            table_->draw(ui);
        } else if (party_.game != nullptr && !party_.roster.seats.empty() && !end_) {
            if (party_.roster.phase != net::TablePhase::playing) return lobby_.draw(ui);
            // The first state is on its way. Were the chat to close meanwhile, the rest of a line would make moves.
            if (party_.can_talk()) party_.chat.stand_at(games::Frame(ui.bounds()).side.cut_bottom(32));
        } else if (!end_ && ui.now() >= quiet_until(ui)) {
            draw_connecting(ui);
        }
    }

    /// For a window that is not in front: whatever the others are waiting for this computer to do.
    void call_player(Ui& ui) const {
        if (end_ || party_.game == nullptr || party_.welcome.seats.empty()) return;
        if (party_.roster.phase == net::TablePhase::playing) {
            if (is_asked_) ui.ask_for_attention(ui.say("attention.your_turn"));
            if (party_.game->is_real_time() && !party_.is_local()) ui.ask_for_attention(ui.say("attention.playing"));
        } else if (party_.roster.phase == net::TablePhase::lobby && party_.welcome.is_owner) {
            if (party_.others(false).empty() && !party_.others(true).empty())
                ui.ask_for_attention(ui.say("attention.all_ready"));
        }
    }

    /// A table that answers at once needs no word about connecting to it.
    double quiet_until(Ui& ui) {
        if (!quiet_until_) quiet_until_ = ui.now() + 0.15;
        if (ui.now() < *quiet_until_) ui.wake_at(*quiet_until_);
        return *quiet_until_;
    }

    void draw_connecting(Ui& ui) {
        const auto invitation = visit_ ? net::Invitation::parse(visit_->where) : std::nullopt;
        const Question waiting{ui.say("link.connecting"),
                               invitation ? invitation->server.host
                               : visit_   ? visit_->where
                                          : ui.say("link.looking"),
                               {},
                               ui.say("cancel"),
                               Key::escape};
        if (waiting.draw(ui) != Question::Answer::other) return;
        app_.go(!visit_ ? home_screen(app_) : visit_->open ? server_screen(app_) : join_screen(app_));
    }

    void draw_end(Ui& ui) {
        const std::string why = text::explain(ui.words(), party_.welcome.game, *end_);
        if (!visit_ || !party_.welcome.game.empty()) {
            if (*end_ == name_of(net::Fault::bad_token) || *end_ == name_of(net::Fault::table_full))
                return offer_to_join_anew(ui);
            const bool is_meant = *end_ == name_of(net::Fault::host_left) || *end_ == name_of(net::Fault::dismissed);
            const Question over{ui.say(is_meant ? "link.over" : "link.lost"), why, ui.say("home")};
            if (over.draw(ui) == Question::Answer::main) app_.go(home_screen(app_));
            return;
        }
        if (visit_->open) return app_.go(server_screen(app_, *end_));
        if (visit_->where == app_.last_address && may_be_mistyped(*end_)) return app_.go(join_screen(app_, *end_));
        const bool has_no_line = has_asked_to_wait_ && *end_ == name_of(net::Fault::no_spectators);
        const Question failed{ui.say("link.failed"), has_no_line ? ui.say("join.no_line") : why, ui.say("link.again"),
                              ui.say("back"), Key::escape};
        const Question::Answer answer = failed.draw(ui);
        if (answer == Question::Answer::main) app_.go(guest_screen(app_, *visit_));
        if (answer == Question::Answer::other) app_.go(join_screen(app_));
    }

    void offer_to_join_anew(Ui& ui) {
        const Question gone{ui.say("link.moved_on"), ui.say("link.moved_on_help"), ui.say("link.join_them"),
                            ui.say("home"), Key::escape};
        const Question::Answer answer = gone.draw(ui);
        if (answer == Question::Answer::other) app_.go(home_screen(app_));
        if (answer != Question::Answer::main) return;
        const std::string invitation = party_.session->invitation();
        const std::string& room = continued_ ? continued_->heading().room : party_.welcome.room;
        app_.go(guest_screen(app_, {.where = invitation.empty() ? room : invitation}));
    }

    App& app_;
    Party party_;
    std::optional<net::Visit> visit_;
    std::optional<net::SavedGame> continued_;  ///< Until its story has been told again.
    std::optional<net::Welcome> welcome_;      ///< Until its roster has come: the last one may be another game's.
    Lobby lobby_;
    LinkNotes notes_;
    text::Attendance attendance_;
    bool has_just_arrived_ = false;
    bool has_asked_to_wait_ = false;
    std::unique_ptr<TableFrame> table_;
    bool is_asked_ = false;  ///< By the latest state, which may not have been shown yet.
    std::optional<std::string> end_;
    std::optional<double> quiet_until_;
};

}  // namespace

std::unique_ptr<Screen> host_screen(App& app, const net::TablePlan& plan) {
    auto session = std::make_unique<net::HostSession>(plan, app.wake);
    if (plan.starts_by_itself) session->ready();
    return std::make_unique<PartyScreen>(app, Party{std::move(session)}, std::nullopt);
}

std::unique_ptr<Screen> guest_screen(App& app, net::Visit visit) {
    visit.name = app.settings.name();
    visit.archive = app.archive;
    visit.bind = app.listen.bind;
    return std::make_unique<PartyScreen>(app, Party{std::make_unique<net::GuestSession>(visit, app.wake)}, visit);
}

void continue_saved(Ui& ui, App& app, const std::filesystem::path& file) {
    try {
        net::SavedGame game = net::SavedGame::open(file);
        net::Resume resume = net::Resume::of(game, app.archive, app.listen);
        resume.name = app.settings.name();
        Party party{std::make_unique<net::HostSession>(resume, app.wake)};
        app.go(std::make_unique<PartyScreen>(app, std::move(party), std::nullopt, std::move(game)));
    } catch (const net::BadSave& refusal) {
        ui.toast(text::explain(ui.words(), refusal));
    } catch (const BadSetup&) {
        ui.toast(ui.say("history.cannot_continue"));
    } catch (const std::system_error& error) {
        ui.toast(ui.say("home.cannot_host", {{"why", error.code().message()}}));
    }
}

}  // namespace hanpan::screens
