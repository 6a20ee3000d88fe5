#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "net/guest.hpp"
#include "net/host.hpp"
#include "net/journey.hpp"
#include "net/recovery/election.hpp"
#include "net/recovery/search.hpp"
#include "net/recovery/unanswered_acts.hpp"
#include "net/resume.hpp"
#include "net/save/recorder.hpp"

namespace hanpan::net {

/// This computer's part at one table. It is always a guest, of a table in this process or across the network, and
/// which of the two may change as hosts come and go. It lives on the loop.
class Station {
public:
    /// What other threads may ask.
    struct Status {
        Standing standing = Standing::connected;
        bool is_host = false;
        std::optional<Destination> listening;  ///< With no `host` if that is everywhere.
        std::string invitation;

        bool operator==(const Status&) const = default;
    };

    /// `on_change` is called when the status has changed.
    Station(Loop& loop, const Limits& limits, Archive& archive, std::function<void(Update)> deliver, Task on_change);

    /// Exactly one of these comes first. They throw as the sessions' constructors do.
    void open(const TablePlan& plan);
    void resume(const Resume& resume);
    void join(const Visit& visit);

    void send(const request::Any& request);
    void go_on_alone();
    /// Nothing may run on the loop after this.
    void leave();

    /// From any thread.
    Status status() const;
    std::chrono::microseconds round_trip() const { return guest_.round_trip(); }

private:
    /// The time without a host.
    struct Absence {
        Fault cause;
        int ticks = 0;
        bool is_resuming = false;
    };

    // station.cpp: coming and going.
    void arrive(Dialer::Result result, const Visit& visit);
    void hear(Update update);
    void hear_loss(const Update& last);
    void stand_by();
    void listen(const Listen& where);
    Host& host();
    void sit_at_own_table();
    void connect(std::unique_ptr<Link> link, const request::Hello& hello);
    void end(Update last);
    void end(Fault fault);
    void tick();
    void publish_status();

    // station_recovery.cpp: finding the table again.
    void begin_seeking(Fault cause);
    void review_search();
    int beats_to_wait() const;
    void review_absence();
    void hear_answer(const Destination& place, const Presence& presence, std::unique_ptr<Link> link);
    bool should_follow(const Presence& presence) const;
    void follow(const Destination& place, const Presence& presence, std::unique_ptr<Link> link);
    void take_over(const Checkpoint& checkpoint);
    void resume_alone();
    void stop_seeking();
    void step_down();
    Role role() const;
    void vouch(const request::Knock& knock, Presence& presence) const;

    Loop& loop_;
    Limits limits_;
    Archive& archive_;
    std::function<void(Update)> deliver_;
    Task on_change_;
    Recorder recorder_;
    Recollection memory_;
    UnansweredActs acts_;
    Guest guest_;
    std::optional<Host> host_;  ///< Has no table while this computer only stands by.
    bool is_host_ = false;
    bool has_ended_ = false;

    std::string name_;
    std::string bind_;
    std::vector<Welcome> tickets_;
    std::optional<Journey> journey_;
    bool was_welcomed_ = false;
    bool has_offered_to_host_ = false;  ///< Over the present link.

    std::optional<Absence> absence_;
    std::optional<Search> search_;
    std::optional<Election> election_;
    int ticks_ = 0;
    int stranded_ticks_ = 0;

    mutable std::mutex status_mutex_;
    Status status_;
};

}  // namespace hanpan::net
