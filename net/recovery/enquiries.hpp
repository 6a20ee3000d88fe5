#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>

#include "net/limits.hpp"
#include "net/wire/destination.hpp"
#include "net/wire/tcp.hpp"

namespace hanpan::net {

/// Asks other computers one line each, on a link of its own, and hears one line back. Silence is no news.
class Enquiries {
public:
    /// The link comes along, to be opened again or dropped. This may destroy the enquiries, or throw json::Error for a
    /// reply that is of no use.
    using OnReply = std::function<void(const json::Value& reply, std::unique_ptr<Link> link)>;

    Enquiries(Loop& loop, const Limits& limits) : loop_(loop), limits_(limits) {}

    void ask(const Destination& place, std::string line, OnReply on_reply);

private:
    struct Enquiry {
        std::optional<Dialer> dialer;
        std::unique_ptr<Link> link;
        OnReply on_reply;
        Lifeline lifeline;
    };
    using Handle = std::list<Enquiry>::iterator;

    void put(Handle enquiry, std::unique_ptr<Link> link, const std::string& line);
    void finish(Handle enquiry, const std::string& reply);

    Loop& loop_;
    Limits limits_;
    std::list<Enquiry> open_;
};

}  // namespace hanpan::net
