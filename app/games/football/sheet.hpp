#pragma once

#include <string>
#include <vector>

#include "app/ui/ui.hpp"
#include "engine/football/events.hpp"

namespace hanpan::football {

/// Any chart, put into words and colours.
struct Sheet {
    struct Entry {
        std::string text;
        ui::Color color;
        bool is_flag = false;
        bool is_underlined = false;
    };

    struct Line {
        std::string label;
        std::string duels;  ///< Those that pick this row, if there are several.
        Columns<Entry> entries;
    };

    std::string title;
    std::vector<Line> lines;  ///< None for a card that needs no dice.
};

/// The cell that a throw picked.
struct Mark {
    int line = 0;
    int column = 0;
};

Sheet sheet_of(const text::Catalogue& say, Card card);
/// The chart that the event's dice were read on.
Sheet sheet_of(const text::Catalogue& say, const Event& event);
/// Nothing for an event with no dice.
std::optional<Mark> mark_of(const Event& event);

}  // namespace hanpan::football
