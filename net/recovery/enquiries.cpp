#include "net/recovery/enquiries.hpp"

#include "engine/core/json/value.hpp"

namespace hanpan::net {

void Enquiries::ask(const Destination& place, std::string line, OnReply on_reply) {
    const auto enquiry = open_.emplace(open_.end());
    enquiry->on_reply = std::move(on_reply);
    enquiry->dialer.emplace(loop_, place, [this, enquiry, line = std::move(line)](Dialer::Result result) {
        auto* reached = std::get_if<Dialer::Reached>(&result);
        reached ? put(enquiry, std::move(reached->link), line) : void(open_.erase(enquiry));
    });
    loop_.after(2 * limits_.beat, enquiry->lifeline.guard([this, enquiry] { open_.erase(enquiry); }));
}

void Enquiries::put(Handle enquiry, std::unique_ptr<Link> link, const std::string& line) {
    // Later, since a link cannot be opened again from within its own reader.
    const auto on_line = [this, enquiry](std::string_view reply) {
        loop_.at_end_of_turn(enquiry->lifeline.guard([=, this, text = std::string(reply)] { finish(enquiry, text); }));
    };
    enquiry->link = std::move(link);
    enquiry->link->open({.on_line = enquiry->lifeline.guard(on_line),
                         .on_loss = enquiry->lifeline.guard([this, enquiry](Link::Loss) { open_.erase(enquiry); }),
                         .longest_line = limits_.host_line,
                         .most_unread_output = limits_.unread_output});
    enquiry->link->send(line);
}

void Enquiries::finish(Handle enquiry, const std::string& reply) {
    const OnReply on_reply = std::move(enquiry->on_reply);
    std::unique_ptr<Link> link = std::move(enquiry->link);
    open_.erase(enquiry);
    try {
        on_reply(json::Value::parse(reply), std::move(link));
    } catch (const json::Error&) {
        return;  // whatever listens there is not of this table
    }
}

}  // namespace hanpan::net
