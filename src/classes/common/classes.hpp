#pragma once

namespace rindow::classes {

// Each registers one PHP class, or one family, in this order.
void registerConstants();
void registerExceptions();
void registerPlatformList();
void registerDeviceList();
void registerContext();
void registerCommandQueue();
void registerEventList();
void registerHostBuffer();
void registerMappedBuffer();
void registerBuffer();
void registerSvmBuffer();
void registerImage();
void registerSampler();
void registerPipe();
void registerDeviceArray();
void registerFft();
void registerLinAlg();
void registerLocalMemory();
void registerValue();
void registerProgram();
void registerKernel();
void registerClosureKernel();
void registerGrid();
void registerGroup();
void registerAtomic();
void registerPhilox();

} // namespace rindow::classes
