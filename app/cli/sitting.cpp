#include "app/cli/sitting.hpp"

#include <algorithm>
#include <utility>

#include "app/cli/answers.hpp"
#include "app/cli/herald.hpp"
#include "app/cli/keyboard.hpp"
#include "app/cli/link_watch.hpp"
#include "app/cli/narrator.hpp"
#include "app/cli/orders.hpp"
#include "app/cli/output.hpp"
#include "app/cli/player.hpp"
#include "app/folders.hpp"
#include "app/text/party_talk.hpp"
#include "app/text/table_talk.hpp"
#include "engine/games.hpp"
#include "net/checkpoint.hpp"
#include "net/fault.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

constexpr std::size_t longest_line = 4096;

class Sitting {
public:
    Sitting(net::Session& session, Control control, Style style)
        : session_(session), control_(control), table_{.style = style} {}

    void run() {
        while (!is_done_ && !doorbell::was_told_to_stop()) {
            if (const auto update = session_.next()) {
                take(*update);
                continue;
            }
            std::optional<doorbell::Time> due = watch_link();
            if (const auto move = player_ ? player_->play() : std::nullopt) due = std::min(*move, due.value_or(*move));
            herald_.tell_wait(awaits_enter(), asker() != nullptr);
            if (listen()) continue;
            is_listening() ? input_.wait(due) : void(doorbell::wait(due));
        }
    }

private:
    std::optional<doorbell::Time> watch_link() {
        const net::Standing standing = session_.standing();
        const bool is_new = std::exchange(standing_, standing) != standing;
        if (standing != net::Standing::connected) herald_.note_lost_link();
        if (standing != net::Standing::cut_off || !control_.goes_on_alone) return link_.follow(standing);
        if (is_new) session_.go_on_alone();
        return std::nullopt;
    }

    void take(const net::Update& update) {
        const bool is_roster = std::holds_alternative<net::Roster>(update.news);
        const net::Roster before = is_roster ? table_.roster : net::Roster();
        const bool had_snapshot = table_.snapshot.has_value();
        std::visit([this](const auto& news) { learn(news); }, update.news);
        const bool is_state = std::holds_alternative<net::Snapshot>(update.news);
        if (is_state && !had_snapshot) herald_.introduce_match();
        narrator_.tell(update);
        // These come after the telling, since they have something to add.
        if (std::holds_alternative<net::Welcome>(update.news)) take_seat();
        if (is_state && has_reader() && is_done_ && (seat_ || is_terminal_)) herald_.tell_way_back();
        if (is_roster) herald_.tell(before);
    }

    void learn(const net::Welcome& welcome) {
        if (welcome.match != table_.welcome.match || welcome.game != table_.welcome.game) {
            table_.snapshot.reset();
            player_.reset();
        }
        // A command may be typed before the new game's roster has come.
        if (welcome.game != table_.welcome.game) table_.roster.options = {};
        table_.welcome = welcome;
        table_.rules = &game_named(welcome.game);
    }

    void learn(const net::Roster& roster) {
        if (roster.record.epoch > table_.roster.record.epoch) meet_new_host(roster);
        if (is_done_) return;
        table_.roster = roster;
        text::follow_names(table_.names, say(), roster);
        has_said_ready_ = false;
        if (is_awaited() && !says_when_ready()) session_.ready();
    }

    /// Only a person goes along between games: bots would keep each other company for ever.
    void meet_new_host(const net::Roster& roster) {
        const bool goes_along = control_.stays && !control_.bot;
        if (text::is_round_lost(table_.roster, roster)) {
            if (!goes_along) throw std::runtime_error(say()("link.round_lost"));
            note(say()("link.round_lost"));
        }
        is_done_ = has_begun_ && is_between_matches() && !goes_along;
    }

    void learn(const net::Snapshot& snapshot) {
        has_begun_ = true;
        table_.snapshot = snapshot;
        is_done_ = snapshot.outcome && !control_.stays;
        if (player_ && !snapshot.is_missed) player_->see(snapshot);
    }

    void learn(const net::Refused& refused) {
        // A newer question has come already.
        if (refused.code == name_of(net::Fault::stale)) return;
        note(text::explain(say(), table_.game(), refused.code));
        if (player_) player_->hear(refused);
    }

    void learn(const net::Chat&) {}

    void learn(const net::Unsaved&) const { warn_unsaved(table_.style); }

    void learn(const net::Ended& ended) {
        const std::string why = text::explain(say(), table_.game(), ended.code);
        // That is how an evening ends.
        is_done_ = has_begun_ && ended.code == name_of(net::Fault::host_left) && is_between_matches();
        if (is_done_) return note(why);
        const bool may_watch = ended.code == name_of(net::Fault::table_full) && !table_.rules;
        throw std::runtime_error(why + (may_watch ? " " + say()("terminal.may_watch") : ""));
    }

    void take_seat() {
        const std::optional<Seat> seat = table_.seat();
        if (std::exchange(seat_, seat) == seat && player_) return;
        if (!seat) {
            player_.reset();
        } else if (table_.rules->is_real_time()) {
            if (!control_.bot && !std::exchange(has_told_of_window_, true)) note(say()("terminal.needs_window"));
            player_ = real_time_player(session_, table_, control_, *seat);
        } else if (!player_) {
            player_ = turn_player(session_, table_, control_);
        }
    }

    /// Takes one line, or the end of the input. Returns false if neither has come.
    bool listen() {
        if (!is_listening()) return false;
        if (const auto line = input_.next()) {
            take(*line);
            return true;
        }
        if (!input_.has_ended()) return false;
        // The others should not wait for an answer that cannot come.
        is_done_ = has_begun_ && is_between_matches();
        if (!is_done_ && seat_) note(say()("terminal.input_ended"));
        control_.bot = Level::normal;
        control_.stays = false;
        if (!is_done_ && is_awaited()) session_.ready();
        return true;
    }

    /// A script's lines wait for their questions. At a terminal, one that comes too early is read, and answers nothing.
    bool is_listening() const {
        return !control_.bot && !table_.roster.seats.empty() && (is_terminal_ || asker() || awaits_enter());
    }

    void take(const InputLines::Line& line) {
        const bool was_warned = std::exchange(is_warned_, false);
        // Too long a line comes with no text, which must not pass for Enter.
        const std::string_view typed = line.is_too_long ? "..." : std::string_view(line.text);
        const bool has_slash = typed.starts_with('/') && typed.size() > 1;
        const std::string_view words = typed.substr(has_slash ? 1 : 0);
        // A move comes before a bare command, so that "end" ends a turn and no game.
        if (!(has_slash && is_order(words)) && answer(words)) return;
        has_slash || is_bare_order(words) ? obey(words, was_warned) : refuse();
    }

    /// Returns whether the words were meant for what is asked.
    bool answer(std::string_view words) {
        if (asker()) return player_->take_answer(words);
        if (!awaits_enter() || !says_ready(words)) return false;
        has_said_ready_ = true;
        note(say()("terminal.you_are_ready"));
        session_.ready();
        return true;
    }

    void obey(std::string_view order, bool was_warned) {
        const bool quits = !Orders{session_, table_, control_, asker(), awaits_enter()}.obey(order);
        is_done_ = quits && (was_warned || !would_close_table());
        is_warned_ = quits && !is_done_;
        if (is_warned_) note(say()("terminal.quit_closes"));
        if (is_done_ && is_between_matches()) herald_.tell_way_back();
    }

    void refuse() const {
        if (asker()) {
            note(say()("terminal.not_a_move"));
            player_->prompt_again();
        } else if (awaits_enter()) {
            note(say()("terminal.not_an_answer") + '\n' + answers::what_next(table_, true));
        } else {
            const std::string waiting = answers::awaited(table_, true) + answers::what_next(table_, false);
            note((waiting.empty() ? "" : waiting + '\n') + say()("terminal.not_asked"));
        }
    }

    /// On other people. A script is not asked whether it means that.
    bool would_close_table() const {
        const bool is_saved = !is_between_matches() && !table_.rules->is_real_time();
        return is_terminal_ && session_.is_host() && table_.has_company() && !is_saved &&
               !net::outlasts_its_host(table_.roster);
    }

    /// A script is ready for its first game at once, and so is a person who plays only bots.
    bool says_when_ready() const {
        const auto bots = std::ranges::count(table_.roster.seats, net::SeatKind::bot, &net::Occupant::kind);
        const bool plays_people = std::ssize(table_.roster.seats) - bots > 1;
        return !control_.bot && (has_begun_ || (is_terminal_ && has_reader() && plays_people));
    }

    bool has_reader() const { return !control_.bot && !table_.style.json; }
    bool is_between_matches() const { return table_.roster.phase != net::TablePhase::playing; }
    bool is_awaited() const { return text::is_awaited(table_.roster, table_.welcome); }
    bool awaits_enter() const { return says_when_ready() && !has_said_ready_ && is_awaited(); }
    Player* asker() const { return player_ && player_->is_asking() ? player_.get() : nullptr; }

    const text::Catalogue& say() const { return table_.style.catalogue(); }
    void note(std::string_view words) const { print_note(table_.style, words); }

    net::Session& session_;
    Control control_;
    TableFacts table_;
    Narrator narrator_{table_};
    Herald herald_{session_, table_, control_};
    LinkWatch link_{table_};
    Keyboard input_{longest_line, has_reader()};
    bool is_terminal_ = platform::is_terminal(platform::Stream::input);
    std::optional<Seat> seat_;
    std::unique_ptr<Player> player_;
    net::Standing standing_ = net::Standing::connected;
    bool has_begun_ = false;
    bool has_told_of_window_ = false;
    bool is_warned_ = false;       ///< By the answer to the last line, that quitting closes the table.
    bool has_said_ready_ = false;  ///< And the roster does not show it yet.
    bool is_done_ = false;
};

}  // namespace

void warn_unsaved(Style style) {
    print_failure(style.catalogue()("save.failed", {{"folder", storage::data_folder().string()}}));
}

void sit_at(net::Session& session, Control control, Style style) {
    Sitting(session, control, style).run();
}

}  // namespace hanpan::cli
