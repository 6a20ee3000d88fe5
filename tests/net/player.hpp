#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "net/guest_session.hpp"
#include "net/host_session.hpp"

namespace hanpan::net::test {

using namespace std::chrono_literals;

/// Only a test that fails waits this long.
constexpr auto patience = 30s;

/// Limits under which nobody is dropped because the machine is busy.
Limits patient_limits();

inline const Listen on_loopback{.bind = "127.0.0.1", .port = 0};

/// A table on loopback. Each letter of `seats` is a seat: h for a person at the host, b for a bot, o for an open one.
TablePlan plan_for(std::string game, std::string_view seats);

/// Asks again and again until `holds` does. Throws when out of patience.
void await(const std::function<bool()>& holds);

/// A session, and what it has been told so far.
class Player {
public:
    explicit Player(const TablePlan& plan, const Limits& limits = patient_limits());
    explicit Player(const Visit& visit, const Limits& limits = patient_limits());
    explicit Player(const Resume& resume, const Limits& limits = patient_limits());
    /// Joins that host, and waits for the roster.
    Player(Player& host, const std::string& name, bool watch = false);

    Session* operator->() { return session_.get(); }
    Session& host() { return *session_; }
    std::string address() { return "127.0.0.1:" + std::to_string(host().port()); }
    void quit() { session_.reset(); }

    /// Takes updates until one of this kind comes. Throws at a Refused or an Ended that was not waited for.
    template <class News>
    News next() {
        Update update = take(std::is_same_v<News, Refused> || std::is_same_v<News, Ended>);
        return std::holds_alternative<News>(update.news) && !is_missed(update) ? std::get<News>(update.news)
                                                                               : next<News>();
    }

    /// Takes updates until `holds` does.
    void until(const std::function<bool()>& holds);
    /// Takes the updates that have come, and does not wait.
    void catch_up();
    void until_standing(Standing standing);
    void until_phase(TablePhase phase);

    /// Answers the first offer with its first action.
    void act();

    Welcome welcome;
    Roster roster;
    Snapshot snapshot{.version = -1};
    std::vector<Snapshot> missed;  ///< These are kept apart, and `next` passes them over.
    int unsaved = 0;

private:
    static bool is_missed(const Update& update);
    Wake wake();
    Update take(bool may_be_bad);
    void note(const Update& update, bool may_be_bad);

    std::mutex mutex_;
    std::condition_variable has_news_;
    std::unique_ptr<Session> session_;
};

/// Has the guests get ready and the host start, and waits for everyone's first snapshot.
void start(Player& host, const std::vector<Player*>& guests = {});

/// Plays until everyone has seen the result.
void play_out(const std::vector<Player*>& players);

}  // namespace hanpan::net::test
