#include "app/screens/server_screen.hpp"

#include "app/screens/home_screen.hpp"
#include "app/screens/page.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "app/storage.hpp"
#include "app/storage_toast.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/text_field.hpp"
#include "app/ui/widgets.hpp"
#include "engine/games.hpp"
#include "net/fault.hpp"
#include "net/invitation.hpp"
#include "net/player_text.hpp"
#include "net/wire/nearness.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr TextStyle quiet{.size = theme::small, .color = theme::mute, .bold = false};

/// The server that the player last opened a table on.
struct KnownServer {
    std::string invitation;
    std::string password;

    static void describe(auto& self, auto& field) {
        field("invitation", self.invitation);
        field("password", self.password);
    }
};

bool is_about_password(std::string_view refusal) {
    return refusal == name_of(net::Fault::password_needed) || refusal == name_of(net::Fault::wrong_password);
}

class ServerScreen final : public Screen {
public:
    ServerScreen(App& app, std::string_view refusal)
        : app_(app),
          game_(app.last_game.empty() ? *all_games().front() : game_named(app.last_game)),
          refusal_(refusal),
          asks_password_(is_about_password(refusal)),
          is_at_password_(asks_password_) {
        if (asks_password_ && !known_.password.empty()) remember({known_.invitation});
    }

    void draw(Ui& ui) override {
        storage::toast(ui, file_.take_notice());
        Rect page = page_of(ui);
        if (draw_title(ui, page, ui.say("home.server"), ui.say("back"))) app_.go(home_screen(app_));
        draw_steps(ui, page.cut_right(380, 20));
        draw_form(ui, panel(ui.canvas, page, ui.say("server.invitation")).inset(4, 4));
    }

private:
    void draw_form(Ui& ui, Rect box) {
        draw_invitation(ui, box.cut_top(theme::button_height, theme::gap));
        const std::optional<net::Invitation> invitation = net::Invitation::parse(invitation_.text());
        // A password, and a refusal, belong to the server that they came from.
        const bool is_known = invitation && net::Invitation{invitation->server}.text() == known_.invitation;
        draw_verdict(ui, box.cut_top(76, theme::gap), invitation, is_known);

        const bool shows_password = is_known && asks_password_;
        is_at_password_ &= shows_password;
        Rect password = box.cut_top(30 + theme::button_height, theme::gap);
        if (shows_password) {
            ui.canvas.text(ui.say("server.password"), password.cut_top(24, 6), {theme::body, theme::mute});
            is_at_password_ |= password_.draw(ui, password, ui.say("server.password_hint"), is_at_password_);
        }

        const std::string typed = shows_password ? net::clean_password(password_.text()) : "";
        const std::string why_not = !invitation                       ? ui.say("server.paste_first")
                                    : shows_password && typed.empty() ? ui.say("server.password_first")
                                                                      : "";
        Rect actions = box.cut_bottom(theme::button_height, 20);
        if (!known_.invitation.empty() && button(ui, actions.cut_left(240, theme::gap), ui.say("server.forget"))) {
            remember({});
            invitation_.set_text("");
        }
        const std::string label = ui.say("server.open", {{"game", game_name(ui, game_.info().id)}});
        if (button(ui, actions, label, {.is_main = true, .why_not = why_not})) {
            remember(
                {net::Invitation{invitation->server}.text(), is_known && !shows_password ? known_.password : typed});
            open_table();
        }
        draw_cover(ui.canvas, box, game_.info().id);
    }

    void draw_invitation(Ui& ui, Rect row) {
        if (button(ui, row.cut_right(150, theme::gap), ui.say("server.paste"))) {
            invitation_.set_text("");
            is_at_password_ = false;
            ui.paste();
            ui.focus().clear();
        }
        if (invitation_.draw(ui, row, "hanpan://...", !is_at_password_)) is_at_password_ = false;
    }

    void draw_verdict(Ui& ui, Rect box, const std::optional<net::Invitation>& invitation, bool is_known) const {
        const auto explain = [&](std::string_view code) {
            const Color color = code == name_of(net::Fault::password_needed) ? theme::gold : theme::bad;
            ui.canvas.paragraph(text::explain(ui.words(), game_.info().id, code), box,
                                {theme::body, color, Align::left, false});
        };
        if (is_known && !refusal_.empty()) {
            explain(refusal_);
        } else if (invitation) {
            const char* key = is_known && !known_.password.empty() ? "server.at_with_password" : "server.at";
            ui.canvas.paragraph(ui.say(key, {{"host", invitation->server.host}}), box,
                                {theme::body, theme::good, Align::left, false});
        } else if (net::Invitation::is_meant(invitation_.text())) {
            explain(name_of(net::Fault::bad_invitation));
        } else {
            ui.canvas.paragraph(ui.say("server.invitation_help"), box, {theme::body, theme::mute, Align::left, false});
        }
    }

    static void draw_steps(Ui& ui, Rect box) {
        Rect inside = panel(ui.canvas, box, ui.say("server.steps")).inset(4, 4);
        for (const std::string number : {"1", "2", "3"}) {
            Rect step = inside.cut_top(112, theme::gap);
            const Rect badge = step.cut_left(36, 14).cut_top(36);
            ui.canvas.circle(badge.centre(), 18, theme::raised);
            ui.canvas.text(number, badge, {theme::large, theme::gold, Align::centre});
            ui.canvas.paragraph(ui.say("server.step" + number), step.inset(0, 4),
                                {theme::body, theme::paper, Align::left, false});
        }
        ui.canvas.paragraph(ui.say("server.no_server"), inside.cut_bottom(90), quiet);
    }

    void remember(KnownServer server) {
        known_ = std::move(server);
        file_.save(known_);
    }

    void open_table() {
        app_.go(guest_screen(app_, {.where = known_.invitation,
                                    .open = usual_plan(app_, game_, Company::guests),
                                    .password = known_.password}));
    }

    App& app_;
    const Rules& game_;
    storage::File file_{storage::config_folder() / "server.json", 1};
    KnownServer known_ = file_.load<KnownServer>();
    TextField invitation_{known_.invitation, net::longest_address, TextField::Script::latin};
    TextField password_{"", net::longest_password, TextField::Script::secret};
    std::string refusal_;
    bool asks_password_;
    bool is_at_password_;
};

}  // namespace

std::unique_ptr<Screen> server_screen(App& app, std::string_view refusal) {
    return std::make_unique<ServerScreen>(app, refusal);
}

void copy_line_button(Ui& ui, Rect box, const std::string& line) {
    if (!button(ui, box, ui.say("server.copy"), {.key = Key::k})) return;
    ui.copy(line);
    ui.toast(ui.say("server.copied"));
}

void draw_table_line(Ui& ui, Rect box, const std::string& line) {
    Rect inside = panel(ui.canvas, box, ui.say("server.line"));
    copy_line_button(ui, inside.cut_bottom(44, 8), line);
    const std::optional<net::Invitation> invitation = net::Invitation::parse(line);
    const bool is_near = invitation && net::is_private(invitation->server.host);
    ui.canvas.paragraph(ui.say(is_near ? "server.line_help_near" : "server.line_help"), inside.cut_bottom(42, 6),
                        quiet);
    ui.canvas.fill(inside, theme::well, 10);
    inside = inside.inset(12, 6);
    // It has no spaces to be wrapped at.
    constexpr int rows = 3;
    const std::size_t length = (line.size() + rows - 1) / rows;
    for (int row = 0; row < rows; ++row) {
        ui.canvas.text(line.substr(row * length, length), inside.row(row, rows),
                       {theme::small, theme::gold, Align::left, false});
    }
}

}  // namespace hanpan::screens
