#pragma once

#include <string>

#include "engine/core/reading.hpp"
#include "engine/games.hpp"
#include "net/guest_session.hpp"
#include "net/table_plan.hpp"
#include "tests/app/games/dodge/pilot.hpp"

namespace hanpan::dodge {

/// A table on loopback that starts once so many guests have come. Its owner only watches.
inline net::TablePlan table_for(int guests, Difficulty difficulty) {
    net::TablePlan plan{.game = "dodge",
                        .options = game_named("dodge").usual_options(),
                        .seats = std::vector<net::SeatPlan>(guests),
                        .starts_by_itself = true,
                        .listen = net::Listen{"127.0.0.1", 0},
                        .watcher = "Host"};
    plan.options.set("difficulty", name_of(difficulty));
    return plan;
}

inline net::Visit visit_to(std::uint16_t port) {
    return {.where = "127.0.0.1:" + std::to_string(port), .name = "Guest"};
}

/// A pilot at a table across a real socket, who plays round after round.
class RemotePilot {
public:
    RemotePilot(std::uint16_t port, Level level, Feel& feel)
        : session_(visit_to(port), [] {}), level_(level), feel_(feel) {
        session_.ready();
    }

    /// The host's state at the end of the latest round that has ended.
    const std::optional<State>& ending() const { return ending_; }

    void frame(Seconds passed) {
        while (const std::optional<net::Update> update = session_.next()) {
            if (const auto* ended = std::get_if<net::Ended>(&update->news)) throw std::runtime_error(ended->code);
            if (const auto* welcome = std::get_if<net::Welcome>(&update->news)) seat_ = welcome->seats[0];
            if (const auto* snapshot = std::get_if<net::Snapshot>(&update->news)) hear(*snapshot);
        }
        if (pilot_) pilot_->frame(passed);
    }

private:
    void hear(const net::Snapshot& snapshot) {
        const State state = read_state<Dodge>(snapshot.view);
        if (!pilot_) {
            const auto send = [this](Seat seat, Tick tick, Input held) { session_.input(seat, tick, held); };
            pilot_.emplace(seat_, level_, feel_, Prediction(state, session_.round_trip(), send));
        }
        pilot_->hear(state, json::read<Events>(snapshot.events), snapshot.leads);
        if (!snapshot.outcome) return;
        ending_ = state;
        pilot_.reset();
        session_.ready();
    }

    net::GuestSession session_;
    Level level_;
    Feel& feel_;
    Seat seat_;
    std::optional<Pilot> pilot_;
    std::optional<State> ending_;
};

}  // namespace hanpan::dodge
