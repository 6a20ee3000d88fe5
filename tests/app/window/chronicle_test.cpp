#include "app/screens/coach/chronicle.hpp"

#include <fstream>
#include <ranges>
#include <semaphore>

#include "app/screens/coach/trail.hpp"
#include "engine/games.hpp"
#include "net/host_session.hpp"
#include "tests/catch.hpp"
#include "tests/scratch_folder.hpp"

namespace hanpan::screens {
namespace {

/// The first moves of a game of town at one computer, which saves it.
struct Evening {
    ScratchFolder folder;
    std::counting_semaphore<> woken{0};
    net::Welcome welcome;
    std::vector<net::Snapshot> snapshots;
    Chronicle chronicle{"town", [this] { woken.release(); }};

    Evening() {
        net::TablePlan plan{
            "town", game_named("town").usual_options(), {{net::SeatKind::human, "A"}, {net::SeatKind::human, "B"}}};
        plan.starts_by_itself = true;
        plan.archive = folder.path;
        net::HostSession session(plan, [this] { woken.release(); });
        session.ready();
        while (snapshots.size() < 20) {
            const std::optional<net::Update> update = session.next();
            if (!update) {
                woken.acquire();
            } else if (const auto* place = std::get_if<net::Welcome>(&update->news)) {
                welcome = *place;
            } else if (const auto* snapshot = std::get_if<net::Snapshot>(&update->news)) {
                snapshots.push_back(*snapshot);
                const net::Offer& offer = snapshot->offers.at(0);
                session.act(offer.seat, snapshot->ask, offer.legal.items()[0].dump());
            }
        }
    }

    const Review& review_after(std::initializer_list<int> versions, bool has_file) {
        for (const int version : versions) {
            chronicle.add(snapshots[version], has_file ? text::saved_copy(folder.path, welcome) : folder.path / "none");
        }
        while (!chronicle.catch_up()) woken.acquire();
        return *chronicle.review();
    }
};

TEST_CASE("whoever continues or rejoins gets the earlier moves from the saved game, and none of the later") {
    Evening evening;
    const Review& review = evening.review_after({8, 9, 15}, true);
    CHECK(review.moments.size() == 16);
    CHECK(review.unseen_moves() == 0);
    CHECK(review.until(9).back().version == 9);
}

TEST_CASE("a state that was saved again on coming back does not hide the move that led to it") {
    Evening evening;
    const std::filesystem::path file = text::saved_copy(evening.folder.path, evening.welcome);
    std::string lines;
    std::ifstream saved(file);
    for (std::string line; std::getline(saved, line);) {
        lines += line + '\n';
        const std::size_t events = line.find(R"("events":)");
        if (events == std::string::npos) continue;
        lines += line.replace(events, line.find(R"("view":)") - events, R"("events":[],)") + '\n';
    }
    std::ofstream(file) << lines;

    const Review& review = evening.review_after({15}, true);
    REQUIRE(review.moments.size() == 16);
    for (const Moment& moment : review.moments | std::views::drop(1))
        CHECK(json::Value::parse(moment.events) == evening.snapshots[moment.version].events);
}

TEST_CASE("with no saved game, a latecomer's review says what it has missed") {
    Evening evening;
    const Review& review = evening.review_after({8, 9, 9, 10}, false);
    CHECK(review.moments.size() == 3);
    CHECK(review.unseen_moves() == 8);
}

TEST_CASE("moves that a host has to take back leave the review") {
    Evening evening;
    const Review& review = evening.review_after({0, 1, 2, 3, 4, 5, 3}, true);
    CHECK(review.moments.size() == 4);
    CHECK(review.unseen_moves() == 0);
}

TEST_CASE("only what is certain is called 0% or 100%") {
    CHECK(percent(0) == "0%");
    CHECK(percent(0.001F) == "1%");
    CHECK(percent(0.414F) == "41%");
    CHECK(percent(0.999F) == "99%");
    CHECK(percent(1) == "100%");
}

}  // namespace
}  // namespace hanpan::screens
