#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/ui/geometry.hpp"

namespace hanpan::ui {

/// Which control the keyboard is on. There is none until an arrow key or Tab is pressed.
class Focus {
public:
    struct Stop {
        std::string id;
        Rect box;
        bool takes_enter = true;
        int start_rank = 0;  ///< With no focus yet, moving starts from the highest.
    };

    /// Each pass lists its controls anew, in the order that Tab visits them.
    void begin_pass() { stops_.clear(); }
    void add(Stop stop) { stops_.push_back(std::move(stop)); }
    /// Drops the focus if its control has gone.
    void end_pass();

    /// To the nearest control that way.
    void move(Vec2 way);
    /// To the next control, or with -1 the one before.
    void step(int by);
    void set(std::string_view id) { id_ = id; }
    void clear();

    bool is_on(std::string_view id) const { return id_ == id; }
    bool takes_enter() const { return takes_enter_; }
    /// True once, for the control that the focus has just moved to.
    bool has_arrived_at(std::string_view id);

private:
    const Stop* current() const;
    const Stop* start() const;
    void go_to(const Stop& stop);

    std::vector<Stop> stops_;
    std::string id_;
    bool takes_enter_ = false;
    bool is_arriving_ = false;
};

}  // namespace hanpan::ui
