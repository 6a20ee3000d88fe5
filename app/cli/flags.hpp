#pragma once

#include <fmt/format.h>

#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/cli/typed_number.hpp"
#include "engine/core/options.hpp"

namespace hanpan::cli {

/// Something that may follow a command. A name with no dashes is given by its place.
struct Flag {
    enum class Use { optional, required, repeated };

    std::string name;
    std::string value;  ///< What the help calls its value. A flag with none is a switch.
    Use use = Use::optional;
    std::string detail;  ///< Fills the blank in its help: its usual value, or those that it takes.

    bool is_placed() const { return !name.starts_with('-'); }
};

/// It may also come before the command.
inline Flag language_flag() {
    return {"--lang", "ko|en"};
}

struct Syntax {
    std::string command;
    std::vector<Flag> flags;
};

/// The flags on a command line, with their values as they were typed.
struct Given {
    std::optional<std::size_t> syntax;  ///< Which command it is. Only help can be asked for without one.
    bool wants_help = false;
    std::map<std::string, std::vector<std::string>, std::less<>> values;

    std::span<const std::string> all(std::string_view flag) const;
    bool has(std::string_view flag) const { return !all(flag).empty(); }
    /// Empty if the flag is not there.
    std::string text(std::string_view flag) const { return has(flag) ? all(flag).back() : ""; }

    /// Throws BadSetup for anything but a decimal number in the range.
    template <class Number>
    Number number(std::string_view flag, Number usual, std::type_identity_t<Number> least = 0,
                  std::type_identity_t<Number> most = std::numeric_limits<Number>::max()) const {
        if (!has(flag)) return usual;
        const auto read = read_number<Number>(text(flag));
        if (read && *read >= least && *read <= most) return *read;
        throw BadSetup(fmt::format("{} takes a number from {} to {}, not \"{}\"", flag, least, most, text(flag)));
    }
};

/// Nothing if the line asked only for the version, which is then printed. Throws BadSetup for a wrong one.
std::optional<Given> read_flags(std::span<const Syntax> syntaxes, int count, const char* const* arguments);

}  // namespace hanpan::cli
