#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "app/text/storyteller.hpp"
#include "app/ui/geometry.hpp"
#include "engine/core/json/codec.hpp"
#include "net/update.hpp"

namespace hanpan::games {

/// The two seats of a guided game.
constexpr Seat learner{0};
constexpr Seat companion{1};

/// The "window", and whatever else the view has marked (Table::mark).
using Parts = std::map<std::string, ui::Rect, std::less<>>;

/// What the guide is talking about, and where its speech goes so as to cover nothing that matters.
struct Pointing {
    /// Aside is over the story, for where every side of the place has something to be seen.
    enum class Side { above, below, left, right, aside };

    ui::Rect at;
    Side side = Side::below;
    float along = 0.5F;  ///< How far along the speech's edge its tail is.
};

/// A guided game: the referee in place of a host, the other player, and the guide. It draws nothing and has no clock.
/// For a game of turns, see turn_lesson.hpp.
class Lesson {
public:
    enum class Awaits {
        reading,   ///< The table stands still until `go_on`.
        move,      ///< An `act`.
        steering,  ///< `hold`, for as long as it takes. `go_on` has the guide show how.
        nothing,   ///< The learner has won.
    };

    struct News {
        net::Snapshot snapshot;
        bool is_new_scene = false;  ///< It does not follow from the last, so it needs a fresh view.
    };

    virtual ~Lesson() = default;

    virtual Awaits awaits() const = 0;
    /// From 0 to 1.
    virtual float progress() const = 0;
    /// The name of what the guide says now, which is the sentence "GAME.guide.NAME".
    virtual std::string line() const = 0;
    virtual std::string speech(const text::Voice& voice) const = 0;
    /// Nothing if the speech belongs beside the board.
    virtual std::optional<Pointing> pointing(const Parts& parts) const = 0;
    /// For Table::is_kept_in_sight.
    virtual std::string_view kept_part() const { return {}; }
    /// For Table::advice.
    virtual json::Value advice() const = 0;

    virtual void go_on() = 0;
    virtual void act(const json::Value& /*action*/) {}
    virtual void hold(std::int64_t /*tick*/, Input /*held*/) {}

    /// The oldest that the view has not been given. The guide speaks once all have been shown.
    std::optional<News> take_news() {
        if (news_.empty()) return std::nullopt;
        News oldest = std::move(news_.front());
        news_.pop_front();
        return oldest;
    }
    bool has_news() const { return !news_.empty(); }

protected:
    static json::Value as_json(const auto& value) { return json::Value::parse(json::dump(value)); }

    void publish(net::Snapshot snapshot, bool is_new_scene) {
        snapshot.version = ++version_;
        news_.push_back({std::move(snapshot), is_new_scene});
    }

private:
    std::deque<News> news_;
    std::int64_t version_ = 0;
};

}  // namespace hanpan::games
