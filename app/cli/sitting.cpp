#include "app/cli/sitting.hpp"

#include <utility>

#include "app/cli/narrator.hpp"
#include "app/cli/output.hpp"
#include "app/cli/player.hpp"
#include "app/folders.hpp"
#include "app/text/table_talk.hpp"
#include "engine/games.hpp"
#include "net/fault.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

std::string_view sentence_for(net::Standing standing) {
    switch (standing) {
    case net::Standing::reconnecting: return "terminal.link.reconnecting";
    case net::Standing::cut_off: return "terminal.link.cut_off";
    case net::Standing::connected: break;
    }
    return "terminal.link.connected";
}

class Sitting {
public:
    Sitting(net::Session& session, Control control, Style style)
        : session_(session), control_(control), table_{.style = style} {}

    void run() {
        while (!is_over_ && !doorbell::was_told_to_stop()) {
            if (const auto update = session_.next()) {
                take(*update);
                continue;
            }
            watch_link();
            player_ ? player_->play_and_wait() : void(doorbell::wait());
        }
    }

private:
    void watch_link() {
        const net::Standing standing = session_.standing();
        if (std::exchange(standing_, standing) == standing) return;
        if (standing == net::Standing::cut_off && control_.goes_on_alone) return session_.go_on_alone();
        print_note(table_.style, say()(sentence_for(standing)));
    }

    void take(const net::Update& update) {
        const auto* welcome = std::get_if<net::Welcome>(&update.news);
        std::visit([this](const auto& news) { learn(news); }, update.news);
        narrator_.tell(update);
        // After the welcome is told, since a player may have something to add.
        if (welcome != nullptr) take_seat(welcome->seats);
        if (std::holds_alternative<net::Roster>(update.news)) tell_line();
    }

    void tell_line() {
        const std::string line = session_.invitation();
        if (line.empty() || std::exchange(has_told_line_, true)) return;
        if (!table_.style.json) return print(say()("serve.table_line", {{"line", line}}));
        print_object([&](json::Writer& out) {
            out.key("t").word("invitation");
            out.key("line").string(line);
        });
    }

    void learn(const net::Welcome& welcome) { table_.rules = &game_named(welcome.game); }

    void learn(const net::Roster& roster) {
        table_.names = text::seat_names(say(), roster);
        const bool is_listed = seat_ && seat_->index() < std::ssize(roster.seats);
        // Once a game has been seen, being ready would ask for a rematch.
        const bool is_waiting = !has_begun_ && roster.phase != net::TablePhase::playing;
        if (is_listed && is_waiting && !roster.seats[seat_->index()].ready) session_.ready();
    }

    void learn(const net::Snapshot& snapshot) {
        has_begun_ = true;
        is_over_ = snapshot.outcome.has_value();
        if (player_) player_->see(snapshot);
    }

    void learn(const net::Refused& refused) {
        if (player_) player_->hear(refused);
    }

    void learn(const net::Chat&) {}

    void learn(const net::Unsaved&) const { warn_unsaved(table_.style); }

    [[noreturn]] void learn(const net::Ended& ended) const {
        const bool may_watch = ended.code == name_of(net::Fault::table_full) && !table_.rules;
        throw std::runtime_error(text::explain(say(), table_.game(), ended.code) +
                                 (may_watch ? " " + say()("terminal.may_watch") : ""));
    }

    void take_seat(const Seats& seats) {
        const auto seat = seats.empty() ? std::nullopt : std::optional(seats[0]);
        if (seat == seat_) return;
        seat_ = seat;
        if (!seat) {
            player_.reset();
        } else if (table_.rules->is_real_time()) {
            player_ = real_time_player(session_, table_, control_, *seat);
        } else if (!player_) {
            player_ = turn_player(session_, table_, control_);
        }
    }

    const text::Catalogue& say() const { return table_.style.catalogue(); }

    net::Session& session_;
    Control control_;
    TableFacts table_;
    Narrator narrator_{table_};
    std::optional<Seat> seat_;
    std::unique_ptr<Player> player_;
    net::Standing standing_ = net::Standing::connected;
    bool has_begun_ = false;
    bool has_told_line_ = false;
    bool is_over_ = false;
};

}  // namespace

void warn_unsaved(Style style) {
    print_failure(style.catalogue()("save.failed", {{"folder", storage::data_folder().string()}}));
}

void sit_at(net::Session& session, Control control, Style style) {
    Sitting(session, control, style).run();
}

}  // namespace hanpan::cli
