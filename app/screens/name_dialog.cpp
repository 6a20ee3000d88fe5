#include "app/screens/name_dialog.hpp"

#include "app/ui/widgets.hpp"
#include "net/player_text.hpp"

namespace hanpan::screens {

using namespace ui;

void NameDialog::open(std::string_view heading, std::string_view name, std::function<void(const std::string&)> take) {
    heading_ = heading;
    field_.emplace(name, net::longest_name);
    take_ = std::move(take);
}

void NameDialog::draw(Ui& ui, const std::function<void()>& under) {
    {
        const auto inert = ui.inert(is_open());
        under();
    }
    if (!is_open()) return;

    Rect box = dialog(ui, {500, 244});
    ui.canvas.text(ui.say(heading_), box.cut_top(36, 16), {theme::heading});
    field_->draw(ui, box.cut_top(theme::button_height));
    const Rect row = box.cut_bottom(theme::button_height);
    const std::string name = net::clean_name(field_->text());
    if (button(ui, row.column(0, 2, theme::gap), ui.say("cancel"), {.key = Key::escape})) field_.reset();
    const Behaviour done{.is_main = true, .why_not = name.empty() ? ui.say("name.empty") : ""};
    if (button(ui, row.column(1, 2, theme::gap), ui.say("done"), done)) {
        field_.reset();
        take_(name);
    }
}

}  // namespace hanpan::screens
