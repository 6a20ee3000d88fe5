#include <random>
#include <utility>

#include "app/cli/player.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

/// Always a bot: a terminal cannot tell which keys are held down.
class RealTimePlayer final : public Player {
public:
    RealTimePlayer(net::Session& session, const Rules& rules, Level level, Seat seat)
        : session_(session), rules_(rules), level_(level), seat_(seat) {}

    void see(const net::Snapshot& snapshot) override { unseen_ = snapshot; }

    std::optional<doorbell::Time> play() override {
        if (const auto snapshot = std::exchange(unseen_, std::nullopt)) steer(*snapshot);
        return std::nullopt;
    }

private:
    void steer(const net::Snapshot& snapshot) {
        const auto match = rules_.restore(snapshot.view);
        if (seat_.index() >= match->seats()) return;
        session_.input(seat_, snapshot.version + 1, match->in_real_time()->steer(seat_, level_, whim_), true);
    }

    net::Session& session_;
    const Rules& rules_;
    Level level_;
    Seat seat_;
    SeededDice whim_{std::random_device{}()};
    std::optional<net::Snapshot> unseen_;
};

}  // namespace

std::unique_ptr<Player> real_time_player(net::Session& session, const TableFacts& table, const Control& control,
                                         Seat seat) {
    return std::make_unique<RealTimePlayer>(session, *table.rules, control.bot.value_or(Level::normal), seat);
}

}  // namespace hanpan::cli
