#include "app/screens/join_screen.hpp"

#include "app/screens/home_screen.hpp"
#include "app/screens/nearby_table.hpp"
#include "app/screens/page.hpp"
#include "app/screens/party_screen.hpp"
#include "app/text/table_talk.hpp"
#include "app/ui/text_field.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/keyword.hpp"
#include "net/fault.hpp"
#include "net/invitation.hpp"
#include "net/player_text.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

/// After this long with no answer, the likelier cause is the network.
constexpr double patience_seconds = 3;

class JoinScreen final : public Screen {
public:
    JoinScreen(App& app, std::string fault)
        : app_(app),
          own_seats_(app.archive),
          finder_(app.wake, app.listen.bind),
          address_(app.last_address, net::longest_address, TextField::Script::latin),
          fault_(std::move(fault)) {
        if (!fault_.empty()) address_.unselect();
    }

    void draw(Ui& ui) override {
        if (!opened_at_) opened_at_ = ui.now();
        Rect page = page_of(ui);
        if (draw_title(ui, page, ui.say("home.join"), ui.say("back"))) app_.go(home_screen(app_));
        const std::vector<net::FoundTable> tables = nearby_tables(finder_);
        // Enter joins the first table, unless something has been typed since.
        const bool is_typed = tables.empty() || ((address_.is_edited() || !fault_.empty()) && !address_.text().empty());
        draw_address(ui, page.cut_right(380, 20), is_typed);
        const Rect list = panel(ui.canvas, page, ui.say("join.nearby"));
        if (tables.empty()) return draw_waiting(ui, list);
        pages_.draw(ui, list, static_cast<int>(tables.size()), [&](int index, Rect row, bool is_first) {
            draw_table(ui, row, tables[index], is_first && !is_typed);
        });
    }

private:
    void draw_address(Ui& ui, Rect box, bool is_main) {
        Rect inside = panel(ui.canvas, box, ui.say("join.by_address")).inset(4, 4);
        address_.draw(ui, inside.cut_top(theme::button_height, theme::gap), ui.say("join.address_hint"));
        if (button(ui, inside.cut_top(theme::button_height, 24), ui.say("server.paste"))) {
            address_.set_text("");
            ui.paste();
            ui.focus().clear();
        }
        const std::string why_not = tidy_keyword(address_.text()).empty() ? ui.say("join.type_first") : "";
        const bool joins = button(ui, inside.cut_top(theme::button_height, theme::gap), ui.say("join.join"),
                                  {.is_main = is_main, .why_not = why_not});
        const bool watches =
            button(ui, inside.cut_top(theme::button_height, 24), ui.say("join.watch"), {.why_not = why_not});
        draw_help(ui, inside);
        if (joins || watches) {
            app_.last_address = address_.text();
            visit({.where = address_.text(), .watch = watches});
        }
    }

    // An invitation is longer than the field, so this says what it leads to.
    void draw_help(Ui& ui, Rect box) const {
        const std::optional<net::Invitation> line = net::Invitation::parse(address_.text());
        const auto say = [&](const std::string& words, Color color) {
            ui.canvas.paragraph(words, box, {.size = theme::small, .color = color, .bold = false});
        };
        if (!fault_.empty() && !address_.is_edited()) {
            say(text::explain(ui.words(), {}, fault_), theme::bad);
        } else if (line && !line->room.empty()) {
            say(ui.say("server.table_at", {{"room", line->room}, {"host", line->server.host}}), theme::good);
        } else if (net::Invitation::is_meant(address_.text())) {
            say(ui.words().word("error", line ? net::Fault::code_missing : net::Fault::bad_invitation), theme::bad);
        } else {
            say(ui.say("join.address_help"), theme::mute);
        }
    }

    void draw_waiting(Ui& ui, Rect box) {
        const double gives_up_at = *opened_at_ + patience_seconds;
        const bool is_patient = ui.now() < gives_up_at;
        if (is_patient) ui.wake_at(gives_up_at);

        Rect middle = box.centred(520, 300);
        const Vec2 mast = middle.cut_top(110, 16).at(0.5F, 0.9F);
        const Color color = is_patient ? theme::gold : theme::mute;
        ui.canvas.circle(mast, 9, color);
        for (const float radius : {30.0F, 56.0F, 82.0F}) {
            const auto turned = ui.canvas.transformed(Transform::about(mast, {1, 1}, -pi / 4));
            ui.canvas.ring(mast, radius, 9, color.faded(1.15F - radius / 110), 0.25F);
        }
        ui.canvas.text(ui.say(is_patient ? "join.looking" : "join.none"), middle.cut_top(40, 8),
                       {theme::heading, theme::paper, Align::centre});
        if (!is_patient)
            ui.canvas.paragraph(ui.say("join.none_help"), middle, {theme::body, theme::mute, Align::centre, false});
    }

    void draw_table(Ui& ui, Rect box, const net::FoundTable& table, bool is_main) {
        Canvas& canvas = ui.canvas;
        canvas.fill(box, theme::well, theme::radius);
        Rect inside = box.inset(14, 8);
        const bool has_seat = own_seats_.has_one_at(table);
        Rect buttons = inside.cut_right(306, 12).centred(306, 48);
        const bool watches = !has_seat && button(ui, buttons.cut_left(100, 10), ui.say("join.watch"));
        const bool joins = button(ui, buttons, offer_at(ui, table, own_seats_), {.is_main = is_main});
        if (joins || watches || ui.clicked(box)) visit(visit_to(table, watches));

        draw_cover(canvas, inside.cut_left(130, 14), table.game);
        inside = inside.inset(0, 8);
        describe_table(ui, inside.cut_top(50), table);
        canvas.text(table.room + " · " + table.address, inside, {theme::small, theme::mute, Align::left, false});
    }

    void visit(net::Visit visit) { app_.go(guest_screen(app_, std::move(visit))); }

    App& app_;
    net::OwnSeats own_seats_;
    net::TableFinder finder_;
    TextField address_;
    std::string fault_;
    std::optional<double> opened_at_;
    Pages pages_{5};
};

}  // namespace

std::unique_ptr<Screen> join_screen(App& app, std::string fault) {
    return std::make_unique<JoinScreen>(app, std::move(fault));
}

}  // namespace hanpan::screens
