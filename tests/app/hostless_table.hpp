#pragma once

#include "app/games/game_view.hpp"

namespace hanpan::games {

/// For a view that is handed its states directly. It speaks English, and has no session and no story.
class HostlessTable : public Table {
public:
    HostlessTable(net::Welcome welcome, net::Roster roster) : welcome_(std::move(welcome)), roster_(std::move(roster)) {
        for (const net::Occupant& occupant : roster_.seats) names_.push_back(occupant.name);
    }

    net::Session* session() override { return nullptr; }
    const net::Welcome& welcome() const override { return welcome_; }
    const net::Roster& roster() const override { return roster_; }
    text::Voice voice() const override { return {text::Catalogue::of(text::Language::en), names_}; }
    net::Wake waker() const override {
        return [] {};
    }
    void tell(const json::Value&) override {}
    void draw_story(ui::Ui&, ui::Rect, std::string_view) override {}

private:
    net::Welcome welcome_;
    net::Roster roster_;
    std::vector<std::string> names_;
};

}  // namespace hanpan::games
