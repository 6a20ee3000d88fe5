#pragma once

#include "app/screens/app.hpp"
#include "app/screens/party.hpp"
#include "app/text/storyteller.hpp"

namespace hanpan::screens {

/// Who won and how everyone did, above the finished board, with the offer of a rematch.
class Result {
public:
    Result(App& app, Party& party, net::Snapshot last, double now);

    /// Returns false if the player would rather look at the board.
    bool draw(ui::Ui& ui, const text::Voice& voice, std::string_view note);

private:
    void draw_standings(ui::Ui& ui, ui::Rect box, const text::Voice& voice) const;
    void draw_main_action(ui::Ui& ui, ui::Rect box);

    App& app_;
    Party& party_;
    net::Snapshot last_;
    int seats_;
    double shown_at_;
};

}  // namespace hanpan::screens
