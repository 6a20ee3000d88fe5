#include <random>
#include <utility>

#include "app/cli/menu.hpp"
#include "app/cli/output.hpp"
#include "app/cli/player.hpp"
#include "app/text/review_talk.hpp"

namespace hanpan::cli {
namespace {

using Clock = doorbell::Time::clock;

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
    TurnPlayer(net::Session& session, const TableFacts& table, const Control& control)
        : session_(session), table_(table), say_(table.style.catalogue()), control_(control) {}

    void see(const net::Snapshot& snapshot) override {
        view_ = snapshot.view;
        // Once the game has been ended, the host's bots answer everything.
        auto question = text::is_finished_by_bots(table_.roster) ? std::nullopt : question_in(snapshot);
        if (question != question_) {
            question_ = std::move(question);
            open_question();
        }
    }

    void hear(const net::Refused&) override {
        if (!menu_) open_question();
    }

    std::optional<doorbell::Time> play() override {
        if (!due_) return std::nullopt;
        if (!control_.bot) {
            if (!menu_) put_question();
            return std::nullopt;
        }
        if (Clock::now() >= *due_) answer(bot_action(*control_.bot));
        return due_;
    }

    bool is_asking() const override { return menu_.has_value(); }

    bool take_answer(std::string_view typed) override {
        const std::vector<std::size_t> meant = menu_->meant_by(typed);
        if (meant.size() == 1) answer(menu_->action(meant.front()).dump());
        if (meant.size() > 1) {
            std::string lines = say_("terminal.which");
            for (const std::size_t entry : meant) lines += '\n' + menu_->line(entry);
            note(lines + '\n' + menu_->prompt());
        }
        return !meant.empty();
    }

    void ask_again() override { note(menu_->entries()); }
    void prompt_again() override { note(menu_->prompt()); }

    void follow_coach(const json::Value& action) override {
        const std::size_t before = menu_->suggested();
        // Such a coach calls as the hard bot does, which is partly by chance. Asking again must not change its mind.
        const bool is_new = !std::exchange(is_coached_, true);
        if (is_new) menu_->suggest(action.is_null() ? json::Value::parse(bot_action(Level::hard)) : action);
        if (action.is_null()) note(say_("terminal.hint.pick", {{"move", menu_->mention(menu_->suggested())}}));
        if (menu_->suggested() != before) note(say_("terminal.hint.replaces", {{"n", before + 1}}));
        prompt_again();
    }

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

    void put_question() {
        menu_.emplace(table_, view_, question_->legal, json::Value::parse(bot_action(Level::normal)));
        is_coached_ = false;
        std::string lines = "\n" + table_.storyteller().situation(table_.voice(), view_) + "\n";
        if (const auto time_left = table_.snapshot->time_left) {
            lines +=
                say_("terminal.time_left", {{"n", std::chrono::ceil<std::chrono::seconds>(*time_left).count()}}) + "\n";
        }
        // A script may look for its move in every menu.
        const bool is_read = !table_.style.json && platform::is_terminal(platform::Stream::input);
        note(lines + (is_read ? menu_->short_entries(known_) : menu_->entries()));
    }

    void note(std::string_view text) const { print_note(table_.style, text); }

    net::Session& session_;
    const TableFacts& table_;
    const text::Catalogue& say_;
    const Control& control_;
    SeededDice whim_{std::random_device{}()};

    json::Value view_;
    std::optional<Question> question_;
    std::optional<doorbell::Time> due_;  ///< When a bot would answer; nothing once the question is answered.
    std::optional<Menu> menu_;
    Menu::Known known_;
    bool is_coached_ = false;  ///< On this question.
};

}  // namespace

std::unique_ptr<Player> turn_player(net::Session& session, const TableFacts& table, const Control& control) {
    return std::make_unique<TurnPlayer>(session, table, control);
}

}  // namespace hanpan::cli
