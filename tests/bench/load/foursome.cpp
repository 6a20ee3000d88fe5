#include "tests/bench/load/foursome.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "net/limits.hpp"

namespace hanpan::bench {
namespace {

[[noreturn]] void give_up(std::string_view why) {
    fmt::print(stderr, "load_bench: {}\n", why);
    std::_Exit(1);
}

/// What stands between the first `before` and the next of the letters in `ends`.
std::string_view between(std::string_view line, std::string_view before, std::string_view ends) {
    line.remove_prefix(line.find(before) + before.size());
    return line.substr(0, line.find_first_of(ends));
}

/// Town's actions hold no objects of their own.
std::string_view any_action(std::string_view legal, Dice& dice) {
    std::size_t begin = legal.find('{');
    for (int skipped = dice.draw(std::ranges::count(legal, '{')); skipped > 0; --skipped) {
        begin = legal.find('{', begin + 1);
    }
    return legal.substr(begin, legal.find('}', begin) + 1 - begin);
}

}  // namespace

Foursome::Foursome(net::Loop& loop, net::Destination server, Dice& dice, News news)
    : loop_(loop), server_(std::move(server)), dice_(dice), news_(std::move(news)) {
    open_table();
}

void Foursome::move() {
    Guest& mover = *std::ranges::find_if(guests_, [](const Guest& guest) { return !guest.legal.empty(); });
    mover_ = &mover;
    moved_at_ = net::Clock::now();
    mover.link->send(fmt::format("{{\"t\":\"act\",\"ask\":{},\"action\":{}}}\n", ask_, any_action(mover.legal, dice_)));
}

void Foursome::open_table() {
    for (Guest& guest : guests_) guest.link.reset();
    dial(guests_.front(), R"("open":{"game":"town","seats":4})");
}

void Foursome::dial(Guest& guest, const std::string& wish) {
    guest.dialer.emplace(loop_, server_, [this, &guest, wish](net::Dialer::Result result) {
        auto* reached = std::get_if<net::Dialer::Reached>(&result);
        if (!reached) give_up("the server cannot be reached");
        guest.link = std::move(reached->link);
        guest.link->open({.on_line = [this, &guest](std::string_view line) { hear(guest, line); },
                          .on_loss = [](net::Link::Loss) { give_up("the server has hung up"); },
                          .longest_line = net::Limits().host_line,
                          .most_unread_output = net::Limits().unread_output});
        guest.link->send(fmt::format("{{\"t\":\"hello\",\"protocol\":1,\"name\":\"Guest\",{}}}\n", wish));
    });
}

void Foursome::hear(Guest& guest, std::string_view line) {
    const std::string_view kind = between(line, R"("t":")", "\"");
    if (kind == "state") take_state(guest, line);
    if (kind == "ping") guest.link->send(fmt::format("{{\"t\":\"pong\",\"n\":{}}}\n", between(line, R"("n":)", ",}")));
    if (kind == "welcome") take_welcome(guest, line);
    if (kind == "error") give_up(line);
}

void Foursome::take_welcome(const Guest& guest, std::string_view line) {
    if (const std::size_t next = &guest - guests_.data() + 1; next < guests_.size()) {
        return dial(guests_[next], fmt::format(R"("room":"{}")", between(line, R"("room":")", "\"")));
    }
    for (const Guest& seated : guests_) seated.link->send("{\"t\":\"ready\"}\n");
}

void Foursome::take_state(Guest& guest, std::string_view line) {
    if (&guest == mover_) {
        mover_ = nullptr;
        news_.on_answer(net::Clock::now() - moved_at_);
    }
    const std::string_view legal = line.substr(line.rfind(R"("legal":)"));
    guest.legal = legal.find('{') == legal.npos ? "" : legal;
    if (++told_ < guests_.size()) return;
    told_ = 0;
    ask_ = between(line, R"("ask":)", ",");
    between(line, R"("outcome":)", ",") == "null" ? news_.on_rest() : open_table();
}

}  // namespace hanpan::bench
