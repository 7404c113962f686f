#pragma once

#include "cl/core/settings.hpp"
#include "cl/exec/in_flight.hpp"
#include "cl/exec/trace.hpp"

namespace rindow::cl {

// What the commands of one PHP thread share, whatever their context. No other thread touches it.
struct ThreadWork {
    explicit ThreadWork(AllQueues& queues) : userEvents(queues) {}

    void keep(Fence until, std::shared_ptr<const void> resource)
    {
        if (!isBetweenRequests) {
            inFlight.keep(std::move(until), std::move(resource));
        }
    }

    Settings settings;
    UserEvents userEvents;
    InFlight inFlight{userEvents};
    // Null unless tracing is on.
    std::unique_ptr<Tracer> tracer;
    // Between requests every command finishes before its call returns, and nothing is kept or pooled.
    bool isBetweenRequests = true;
};

} // namespace rindow::cl
