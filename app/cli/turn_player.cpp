#include <random>

#include "app/cli/input_lines.hpp"
#include "app/cli/menu.hpp"
#include "app/cli/output.hpp"
#include "app/cli/player.hpp"
#include "app/text/table_talk.hpp"
#include "engine/core/keyword.hpp"
#include "net/player_text.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

using Clock = doorbell::Time::clock;

constexpr std::size_t longest_line = 4096;
constexpr std::string_view chat_command = "/say ";
constexpr std::string_view alone_command = "/alone";

/// What the host wants of this seat. Another seat's answer to the same `ask` brings a new state but no new question,
/// and answering it again would count against the host's limit on refused messages.
struct Question {
    std::int64_t ask = 0;
    Seat seat;
    json::Value legal;

    bool operator==(const Question&) const = default;
};

std::optional<Question> question_in(const net::Snapshot& snapshot) {
    if (snapshot.offers.empty()) return std::nullopt;
    return Question{snapshot.ask, snapshot.offers.front().seat, snapshot.offers.front().legal};
}

/// Answers each question through a bot, or by asking the person at the terminal.
class TurnPlayer final : public Player {
public:
    TurnPlayer(net::Session& session, const TableFacts& table, Control control)
        : session_(session), table_(table), say_(table.style.catalogue()), control_(control) {}

    void see(const net::Snapshot& snapshot) override {
        view_ = snapshot.view;
        if (auto question = question_in(snapshot); question != question_) {
            question_ = std::move(question);
            open_question();
        }
    }

    void hear(const net::Refused& refused) override {
        // A newer question has come already.
        if (refused.code == "stale") return;
        note(text::explain(say_, table_.game(), refused.code));
        open_question();
    }

    void play_and_wait() override { control_.bot ? play_as_bot() : ask_person(); }

private:
    void open_question() {
        menu_.reset();
        due_ = question_ ? std::optional(Clock::now() + control_.pace) : std::nullopt;
    }

    void answer(std::string_view action) {
        session_.act(question_->seat, question_->ask, action);
        menu_.reset();
        due_.reset();
    }

    std::string bot_action(Level level) {
        const auto match = table_.rules->restore(view_);
        const TurnMatch& turns = *match->by_turns();
        if (question_->seat.index() >= turns.seats() || !turns.is_asked(question_->seat)) {
            throw std::runtime_error(say_("terminal.other_rules"));
        }
        return turns.choose(question_->seat, level, whim_);
    }

    void play_as_bot() {
        if (due_ && Clock::now() >= *due_) answer(bot_action(*control_.bot));
        doorbell::wait(due_);
    }

    void ask_person() {
        if (due_ && !menu_) {
            menu_.emplace(question_->legal, json::Value::parse(bot_action(Level::normal)));
            note(menu_->text(table_, view_));
        }
        while (is_listening()) {
            const auto line = input_.next();
            if (!line) break;
            take(*line);
        }
        if (is_listening() && input_.has_ended()) {
            // The others should not wait for an answer that cannot come.
            note(say_("terminal.input_ended"));
            control_.bot = Level::normal;
        } else if (doorbell::wait(std::nullopt, is_listening())) {
            input_.read();
        }
    }

    /// A script's lines wait for their questions. A key pressed too early must not answer one that nobody has read.
    bool is_listening() const { return menu_ || is_terminal_; }

    void take(const InputLines::Line& line) {
        if (line.text.starts_with(chat_command)) {
            chat(std::string_view(line.text).substr(chat_command.size()));
        } else if (tidy_keyword(line.text) == alone_command) {
            session_.go_on_alone();
        } else if (!menu_) {
            note(say_("terminal.not_asked"));
        } else if (const auto action = line.is_too_long ? std::nullopt : menu_->pick(line.text)) {
            answer(action->dump());
        } else {
            note(menu_->prompt(say_));
        }
    }

    void chat(std::string_view typed) {
        if (net::is_longer_than(typed, net::longest_chat)) {
            note(say_("terminal.chat.too_long", {{"n", net::longest_chat}}));
        } else {
            session_.chat(net::clean_chat(typed));
        }
    }

    void note(std::string_view text) const { print_note(table_.style, text); }

    net::Session& session_;
    const TableFacts& table_;
    const text::Catalogue& say_;
    Control control_;
    SeededDice whim_{std::random_device{}()};
    InputLines input_{longest_line};
    bool is_terminal_ = platform::is_terminal(platform::Stream::input);

    json::Value view_;
    std::optional<Question> question_;
    std::optional<doorbell::Time> due_;  ///< When a bot would answer; nothing once the question is answered.
    std::optional<Menu> menu_;
};

}  // namespace

std::unique_ptr<Player> turn_player(net::Session& session, const TableFacts& table, Control control) {
    return std::make_unique<TurnPlayer>(session, table, control);
}

}  // namespace hanpan::cli
