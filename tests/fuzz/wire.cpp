// Lines that start with a mark go from guests to a real host, and bare lines from a broken host to a real guest.
//
//     0{"t":…}   guest 0 to 3 says this, on a new link if it has none; ROOM, TOKEN and ASK are filled in
//     0*         it makes a legal move
//     0>         everyone makes legal moves, to the end of a short game
//     0.         a few beats pass
//     0-         its link breaks
//     R{"t":…}   another computer answers the real guest's knock or ballot
//     H          if it is the first line, the host is a player's, with a table for the game that follows the H
#include <array>
#include <thread>

#include "app/text/table_talk.hpp"
#include "engine/games.hpp"
#include "net/guest.hpp"
#include "net/identity.hpp"
#include "net/recovery/recollection.hpp"
#include "net/wire/roll_call.hpp"
#include "tests/fuzz/lines.hpp"
#include "tests/fuzz/trial.hpp"

namespace hanpan::fuzz {
namespace {

using namespace net;

/// The far end of a link that the target works by hand.
struct Wire {
    std::optional<Link::Reader> reader;
    std::vector<std::string> sent;

    std::unique_ptr<Link> plug() {
        struct End final : Link {
            explicit End(Wire& to) : wire(to) {}
            ~End() override { wire.reader.reset(); }
            void open(Reader own) override { wire.reader = std::move(own); }
            void send(std::string_view line) override { wire.sent.emplace_back(line); }
            Wire& wire;
        };
        return std::make_unique<End>(*this);
    }

    // The reader is copied, since hearing may destroy it.
    void say(std::string_view line) const {
        if (const auto copy = reader) copy->on_line(line);
    }
    void cut() const {
        if (const auto copy = reader) copy->on_loss(Link::Loss::closed);
    }
};

/// A real guest, and what it has understood.
class Hearer {
public:
    explicit Hearer(std::function<void(const Update&)> on_update = [](const Update&) {})
        : guest_({}, {[this, then = std::move(on_update)](const Update& update) {
                          note(update);
                          then(update);
                      },
                      [this](const Update& last) { ending = std::get<Ended>(last.news).code; }}) {}

    void connect() { guest_.connect(wire.plug(), {}); }

    Wire wire;
    Welcome welcome;
    Recollection memory;
    Snapshot snapshot;
    std::string ending;

private:
    void note(const Update& update) {
        if (const auto* latest = std::get_if<Welcome>(&update.news)) memory.note(welcome = *latest);
        if (const auto* latest = std::get_if<Roster>(&update.news)) memory.note(*latest);
        if (const auto* latest = std::get_if<Snapshot>(&update.news)) memory.note(snapshot = *latest);
    }

    Guest guest_;
};

/// Whatever its guests say, a host tells each of them only what a guest can understand.
class Party {
public:
    explicit Party(std::string_view first_line) {
        const Rules* game = first_line.starts_with('H') ? find_game(first_line.substr(1)) : nullptr;
        venue_.host.house.reach = game != nullptr ? Reach::network : Reach::server;
        if (game == nullptr) return;
        token_ = "owner";
        TablePlan plan{.game = std::string(game->info().id), .seats = {{SeatKind::human, "Alex"}}};
        plan.seats.resize(std::max(2, game->info().usual_seats));
        room_ = venue_.host.hall.open(plan, key_of(token_)).room();
        take(R"(3{"t":"hello","protocol":1,"token":"TOKEN"})");
    }

    void take(std::string_view line) {
        Caller& caller = callers_[line.front() % callers_.size()];
        line.remove_prefix(1);
        if (!caller.to_host.reader) {
            venue_.host.reception.admit(caller.to_host.plug(), {Origin::Kind::network, "192.168.7.7"});
            caller.ear.connect();
        }
        if (line == "-") {
            caller.to_host.cut();
        } else if (line == "*") {
            move(caller);
        } else if (line == ">") {
            play_out();
        } else if (line == ".") {
            if (std::exchange(may_wait_, false)) std::this_thread::sleep_for(4 * beat);
        } else {
            caller.to_host.say(filled_in(std::string(line), caller.ear.snapshot));
        }
        settle();
    }

private:
    struct Caller {
        Wire to_host;
        Hearer ear;
    };

    static constexpr std::chrono::milliseconds beat{5};

    void move(Caller& caller) {
        for (const Offer& offer : std::exchange(caller.ear.snapshot.offers, {})) {
            const json::Value action = whim_.one_of(offer.legal.items());
            caller.to_host.say(request::line_of(request::Act{offer.seat, caller.ear.snapshot.ask, action}));
        }
    }

    void play_out() {
        for (; moves_left_ > 0; --moves_left_) {
            const auto asked =
                std::ranges::find_if(callers_, [](const Caller& one) { return !one.ear.snapshot.offers.empty(); });
            if (asked == callers_.end()) return;
            move(*asked);
            settle();
        }
    }

    void settle() {
        drain(venue_.loop);
        for (Caller& caller : callers_) pass_on(caller);
    }

    std::string filled_in(std::string line, const Snapshot& snapshot) const {
        const auto fill = [&](std::string_view blank, const std::string& word) {
            if (const std::size_t at = line.find(blank); at != std::string::npos) line.replace(at, blank.size(), word);
        };
        fill("ROOM", room_);
        fill("TOKEN", token_);
        fill(R"("ASK")", std::to_string(snapshot.ask));
        return line;
    }

    void pass_on(Caller& caller) {
        for (const std::string& line : std::exchange(caller.to_host.sent, {})) {
            // A pong repeats whatever the ping held.
            if (line.starts_with(R"({"t":"pong")")) continue;
            caller.ear.wire.say(line);
            expect(caller.ear.ending != name_of(Fault::bad_host), "a line that a guest understands: " + line);
            if (!line.starts_with(R"({"t":"welcome")")) continue;
            room_ = caller.ear.welcome.room;
            token_ = caller.ear.welcome.token;
        }
    }

    std::array<Caller, 4> callers_;
    Venue venue_{{.beat = beat, .silent_beats = 50}};
    bool may_wait_ = true;
    int moves_left_ = 300;
    SeededDice whim_{0};
    std::string room_;
    std::string token_;
};

void use(const Hearer& guest, const Update& update) {
    if (const auto* snapshot = std::get_if<Snapshot>(&update.news)) {
        use_snapshot(guest.welcome.game, guest.memory.roster, *snapshot);
    } else if (const auto* refused = std::get_if<Refused>(&update.news)) {
        text::explain(text::Catalogue::of(text::Language::ko), guest.welcome.game, refused->code);
    }
}

/// What a guest does when its host is gone.
void take_over(Checkpoint checkpoint, const Recollection& memory) {
    if (!checkpoint.hand_to(memory.key)) return;
    checkpoint.roster.record.epoch = next_epoch(memory.promised, memory.seats);
    Wire own;
    Venue venue;
    try {
        venue.host.hall.restore(checkpoint);
    } catch (const BadSetup&) {
        return;
    }
    venue.host.reception.admit(own.plug(), {});
    own.say(request::line_of(request::Hello{.token = memory.token}));
    own.say(request::line_of(request::Leave{}));
}

/// Another computer's answer to a knock or a ballot.
void hear_roll_call(std::string_view line, const Recollection& memory) {
    std::optional<Promise> promise;
    try {
        const json::Value message = json::Value::parse(line);
        if (!message["role"].is_null()) report::read_presence(message);
        promise = report::read_promise(message);
    } catch (const json::Error&) {
        return;
    }
    if (promise) take_over(promise->checkpoint, memory);
}

void run(const std::vector<std::string_view>& lines) {
    Party party(lines.front());
    Hearer guest([&guest](const Update& update) { use(guest, update); });
    guest.connect();
    for (const std::string_view line : lines) {
        if (line.starts_with('R')) {
            hear_roll_call(line.substr(1), guest.memory);
        } else if (line.starts_with('{')) {
            guest.wire.say(line);
        } else if (!line.empty() && !line.starts_with('H')) {
            party.take(line);
        }
    }
    if (guest.memory.is_mid_game() && guest.ending.empty()) take_over(*guest.memory.checkpoint, guest.memory);
}

}  // namespace
}  // namespace hanpan::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace hanpan::fuzz;
    rewind_entropy();
    if (size > 0) run(lines_in(as_text(bytes, size)));
    return 0;
}
