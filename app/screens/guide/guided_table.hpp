#pragma once

#include <memory>

#include "app/games/game_view.hpp"
#include "app/games/lesson.hpp"
#include "app/screens/app.hpp"
#include "app/screens/playback.hpp"
#include "app/screens/story_panel.hpp"

namespace hanpan::screens {

/// A game's own view, with a lesson in place of a host. It has no session, so nothing is saved and no socket is opened.
class GuidedTable final : public games::Table {
public:
    GuidedTable(App& app, std::string_view game, games::Lesson& lesson);

    /// Plays the lesson's news through the view, and draws that. It takes input only while a move is awaited.
    void draw(ui::Ui& ui);
    /// Whether all that has happened has been shown, so that the guide may speak of it.
    bool has_caught_up() const;
    /// Whether the view has opened a page of its own over the table, which the guide must not cover.
    bool has_page_open() const { return has_page_open_; }
    /// Beside the view's own, "buttons" and "aside" are the top of the story's panel and the rest of it.
    const games::Parts& parts() const { return parts_; }

    net::Session* session() override { return nullptr; }
    void act(Seat, std::int64_t, std::string_view action) override { lesson_.act(json::Value::parse(action)); }
    void hold(Seat, std::int64_t tick, Input held) override;
    json::Value advice() const override { return lesson_.advice(); }
    void mark(std::string_view part, ui::Rect box) override { parts_.insert_or_assign(std::string(part), box); }
    bool is_kept_in_sight(std::string_view part) const override { return part == lesson_.kept_part(); }
    const net::Welcome& welcome() const override { return welcome_; }
    const net::Roster& roster() const override { return roster_; }
    text::Voice voice() const override { return {text::Catalogue::of(app_.settings.language()), names_}; }
    net::Wake waker() const override { return app_.wake; }
    void tell(const json::Value& event) override { story_->add(voice(), event); }
    void draw_story(ui::Ui& ui, ui::Rect box, std::string_view heading) override;

private:
    void play(ui::Ui& ui);

    App& app_;
    games::Lesson& lesson_;
    net::Welcome welcome_;
    net::Roster roster_;
    std::vector<std::string> names_;
    games::Parts parts_;
    std::optional<StoryPanel> story_;
    std::unique_ptr<games::GameView> view_;
    Playback playback_;
    bool takes_input_ = false;
    bool has_page_open_ = false;
};

}  // namespace hanpan::screens
