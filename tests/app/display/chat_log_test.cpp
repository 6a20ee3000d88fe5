#include "app/screens/chat_log.hpp"

#include "tests/app/bare_ui.hpp"
#include "tests/catch.hpp"

namespace hanpan::screens {
namespace {

TEST_CASE_METHOD(ui::BareUi, "a line pops up unless the log has shown it, even in the same instant") {
    const ui::Rect window{0, 0, 1280, 800};
    canvas.begin(window.size(), 1);
    ui.begin({.bounds = window});
    ChatLog log;
    log.draw(ui, window, {});
    log.add(net::Chat{"Ann", "good luck"}, ui.now());
    CHECK(log.height_of_bubbles(ui, window, {}) > 0);
    log.draw(ui, window, {});
    CHECK(log.height_of_bubbles(ui, window, {}) == 0);
}

}  // namespace
}  // namespace hanpan::screens
