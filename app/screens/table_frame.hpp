#pragma once

#include <deque>

#include "app/games/game_view.hpp"
#include "app/screens/app.hpp"
#include "app/screens/coach/chronicle.hpp"
#include "app/screens/party.hpp"
#include "app/screens/playback.hpp"
#include "app/screens/result.hpp"
#include "app/screens/story_panel.hpp"
#include "app/screens/table_controls.hpp"

namespace hanpan::screens {

/// One match in the window. It plays the host's snapshots from a queue through the game's view, and adds what every
/// game has: the story, the menu and the result.
class TableFrame final : public games::Table {
public:
    /// A party with no session is a replay, which has no menu: Escape calls `leave`. It brings its own `chronicle`,
    /// of the whole game.
    TableFrame(App& app, Party& party, std::function<void()> leave, std::shared_ptr<Chronicle> chronicle = nullptr);

    /// An arrival is the first state since this computer was welcomed, and comes without the move that led to it.
    void queue(net::Snapshot snapshot, bool is_arrival = false);
    /// Begins the story with the last of the first `states` states of a saved game.
    void retell(const net::SavedGame& game, std::size_t states);
    void remark(const text::Remark& remark) { story_.add(voice().say, remark); }
    void refused() { view_->refused(); }
    bool is_playing_a_move() const { return playback_.is_busy() || !waiting_.empty(); }
    void draw(ui::Ui& ui);
    /// In a replay: the version of the turning point that has been pressed in the result.
    std::optional<std::int64_t> picked_move() const { return result_ ? result_->picked_move() : std::nullopt; }

    net::Session* session() override { return party_.session.get(); }
    const net::Welcome& welcome() const override { return party_.welcome; }
    const net::Roster& roster() const override { return party_.roster; }
    text::Voice voice() const override { return {text::Catalogue::of(app_.settings.language()), names_}; }
    net::Wake waker() const override { return app_.wake; }
    void tell(const json::Value& event) override { story_.add(voice(), event); }
    void draw_story(ui::Ui& ui, ui::Rect box, std::string_view heading) override;

private:
    enum class Overlay { none, menu, controls, leaving, finishing, result };

    void turn_story_to(const net::Snapshot& snapshot);
    void draw_foot(ui::Ui& ui, ui::Rect row);
    void play(ui::Ui& ui);
    void finish(ui::Ui& ui);
    bool is_replay() const { return party_.session == nullptr; }
    void open_menu();
    void draw_timer(ui::Ui& ui, ui::Rect box) const;
    void hold_timer(bool is_covered);
    bool may_finish() const;
    bool are_only_bots_left() const;
    void ask_to_finish(ui::Ui& ui);
    void draw_menu(ui::Ui& ui);
    /// Asks first, if it costs anything.
    void leave(const ui::Ui& ui);

    App& app_;
    Party& party_;
    std::function<void()> leave_;
    std::vector<std::string> names_;
    StoryPanel story_;
    std::shared_ptr<Chronicle> chronicle_;
    std::unique_ptr<games::GameView> view_;
    std::optional<games::Hint> hint_;
    Playback playback_;
    std::deque<net::Snapshot> waiting_;
    net::Snapshot shown_;
    std::int64_t seen_version_ = -1;          ///< Of the last move that has been shown to its end.
    std::optional<net::Snapshot> told_;       ///< The last in the story.
    std::optional<std::int64_t> arrived_at_;  ///< The version of the latest arrival.
    std::optional<std::string> ended_by_;     ///< Whoever had bots play the rest, so that it does not count.
    bool skips_to_end_ = false;
    bool is_timer_held_ = false;
    ui::Rect story_box_;  ///< As of the last pass.
    TableControls controls_{party_};
    Overlay overlay_ = Overlay::none;
    std::optional<Result> result_;
};

}  // namespace hanpan::screens
