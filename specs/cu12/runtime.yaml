format: 1
module: cu12.runtime
api: runtime
cuda_version: 12090
target: linux-x86_64
other_targets:
  linux-aarch64: {}
  windows-x86_64:
    typedefs:
      HGPUNV: void *
    functions:
      cudaWGLGetDevice:
        returns: cudaError_t
        params:
          device: int *
          hGpu: HGPUNV
enums:
  cudaRoundMode:
    guard: __DEVICE_TYPES_H__
    members:
      cudaRoundNearest: 0
      cudaRoundZero: 1
      cudaRoundPosInf: 2
      cudaRoundMinInf: 3
  cudaError_t:
    guard: __DRIVER_TYPES_H__
    tag: cudaError
    members:
      cudaSuccess: 0
      cudaErrorInvalidValue: 1
      cudaErrorMemoryAllocation: 2
      cudaErrorInitializationError: 3
      cudaErrorCudartUnloading: 4
      cudaErrorProfilerDisabled: 5
      cudaErrorProfilerNotInitialized: 6
      cudaErrorProfilerAlreadyStarted: 7
      cudaErrorProfilerAlreadyStopped: 8
      cudaErrorInvalidConfiguration: 9
      cudaErrorInvalidPitchValue: 12
      cudaErrorInvalidSymbol: 13
      cudaErrorInvalidHostPointer: 16
      cudaErrorInvalidDevicePointer: 17
      cudaErrorInvalidTexture: 18
      cudaErrorInvalidTextureBinding: 19
      cudaErrorInvalidChannelDescriptor: 20
      cudaErrorInvalidMemcpyDirection: 21
      cudaErrorAddressOfConstant: 22
      cudaErrorTextureFetchFailed: 23
      cudaErrorTextureNotBound: 24
      cudaErrorSynchronizationError: 25
      cudaErrorInvalidFilterSetting: 26
      cudaErrorInvalidNormSetting: 27
      cudaErrorMixedDeviceExecution: 28
      cudaErrorNotYetImplemented: 31
      cudaErrorMemoryValueTooLarge: 32
      cudaErrorStubLibrary: 34
      cudaErrorInsufficientDriver: 35
      cudaErrorCallRequiresNewerDriver: 36
      cudaErrorInvalidSurface: 37
      cudaErrorDuplicateVariableName: 43
      cudaErrorDuplicateTextureName: 44
      cudaErrorDuplicateSurfaceName: 45
      cudaErrorDevicesUnavailable: 46
      cudaErrorIncompatibleDriverContext: 49
      cudaErrorMissingConfiguration: 52
      cudaErrorPriorLaunchFailure: 53
      cudaErrorLaunchMaxDepthExceeded: 65
      cudaErrorLaunchFileScopedTex: 66
      cudaErrorLaunchFileScopedSurf: 67
      cudaErrorSyncDepthExceeded: 68
      cudaErrorLaunchPendingCountExceeded: 69
      cudaErrorInvalidDeviceFunction: 98
      cudaErrorNoDevice: 100
      cudaErrorInvalidDevice: 101
      cudaErrorDeviceNotLicensed: 102
      cudaErrorSoftwareValidityNotEstablished: 103
      cudaErrorStartupFailure: 127
      cudaErrorInvalidKernelImage: 200
      cudaErrorDeviceUninitialized: 201
      cudaErrorMapBufferObjectFailed: 205
      cudaErrorUnmapBufferObjectFailed: 206
      cudaErrorArrayIsMapped: 207
      cudaErrorAlreadyMapped: 208
      cudaErrorNoKernelImageForDevice: 209
      cudaErrorAlreadyAcquired: 210
      cudaErrorNotMapped: 211
      cudaErrorNotMappedAsArray: 212
      cudaErrorNotMappedAsPointer: 213
      cudaErrorECCUncorrectable: 214
      cudaErrorUnsupportedLimit: 215
      cudaErrorDeviceAlreadyInUse: 216
      cudaErrorPeerAccessUnsupported: 217
      cudaErrorInvalidPtx: 218
      cudaErrorInvalidGraphicsContext: 219
      cudaErrorNvlinkUncorrectable: 220
      cudaErrorJitCompilerNotFound: 221
      cudaErrorUnsupportedPtxVersion: 222
      cudaErrorJitCompilationDisabled: 223
      cudaErrorUnsupportedExecAffinity: 224
      cudaErrorUnsupportedDevSideSync: 225
      cudaErrorContained: 226
      cudaErrorInvalidSource: 300
      cudaErrorFileNotFound: 301
      cudaErrorSharedObjectSymbolNotFound: 302
      cudaErrorSharedObjectInitFailed: 303
      cudaErrorOperatingSystem: 304
      cudaErrorInvalidResourceHandle: 400
      cudaErrorIllegalState: 401
      cudaErrorLossyQuery: 402
      cudaErrorSymbolNotFound: 500
      cudaErrorNotReady: 600
      cudaErrorIllegalAddress: 700
      cudaErrorLaunchOutOfResources: 701
      cudaErrorLaunchTimeout: 702
      cudaErrorLaunchIncompatibleTexturing: 703
      cudaErrorPeerAccessAlreadyEnabled: 704
      cudaErrorPeerAccessNotEnabled: 705
      cudaErrorSetOnActiveProcess: 708
      cudaErrorContextIsDestroyed: 709
      cudaErrorAssert: 710
      cudaErrorTooManyPeers: 711
      cudaErrorHostMemoryAlreadyRegistered: 712
      cudaErrorHostMemoryNotRegistered: 713
      cudaErrorHardwareStackError: 714
      cudaErrorIllegalInstruction: 715
      cudaErrorMisalignedAddress: 716
      cudaErrorInvalidAddressSpace: 717
      cudaErrorInvalidPc: 718
      cudaErrorLaunchFailure: 719
      cudaErrorCooperativeLaunchTooLarge: 720
      cudaErrorTensorMemoryLeak: 721
      cudaErrorNotPermitted: 800
      cudaErrorNotSupported: 801
      cudaErrorSystemNotReady: 802
      cudaErrorSystemDriverMismatch: 803
      cudaErrorCompatNotSupportedOnDevice: 804
      cudaErrorMpsConnectionFailed: 805
      cudaErrorMpsRpcFailure: 806
      cudaErrorMpsServerNotReady: 807
      cudaErrorMpsMaxClientsReached: 808
      cudaErrorMpsMaxConnectionsReached: 809
      cudaErrorMpsClientTerminated: 810
      cudaErrorCdpNotSupported: 811
      cudaErrorCdpVersionMismatch: 812
      cudaErrorStreamCaptureUnsupported: 900
      cudaErrorStreamCaptureInvalidated: 901
      cudaErrorStreamCaptureMerge: 902
      cudaErrorStreamCaptureUnmatched: 903
      cudaErrorStreamCaptureUnjoined: 904
      cudaErrorStreamCaptureIsolation: 905
      cudaErrorStreamCaptureImplicit: 906
      cudaErrorCapturedEvent: 907
      cudaErrorStreamCaptureWrongThread: 908
      cudaErrorTimeout: 909
      cudaErrorGraphExecUpdateFailure: 910
      cudaErrorExternalDevice: 911
      cudaErrorInvalidClusterSize: 912
      cudaErrorFunctionNotLoaded: 913
      cudaErrorInvalidResourceType: 914
      cudaErrorInvalidResourceConfiguration: 915
      cudaErrorUnknown: 999
      cudaErrorApiFailureBase: 10000
  cudaChannelFormatKind:
    guard: __DRIVER_TYPES_H__
    members:
      cudaChannelFormatKindSigned: 0
      cudaChannelFormatKindUnsigned: 1
      cudaChannelFormatKindFloat: 2
      cudaChannelFormatKindNone: 3
      cudaChannelFormatKindNV12: 4
      cudaChannelFormatKindUnsignedNormalized8X1: 5
      cudaChannelFormatKindUnsignedNormalized8X2: 6
      cudaChannelFormatKindUnsignedNormalized8X4: 7
      cudaChannelFormatKindUnsignedNormalized16X1: 8
      cudaChannelFormatKindUnsignedNormalized16X2: 9
      cudaChannelFormatKindUnsignedNormalized16X4: 10
      cudaChannelFormatKindSignedNormalized8X1: 11
      cudaChannelFormatKindSignedNormalized8X2: 12
      cudaChannelFormatKindSignedNormalized8X4: 13
      cudaChannelFormatKindSignedNormalized16X1: 14
      cudaChannelFormatKindSignedNormalized16X2: 15
      cudaChannelFormatKindSignedNormalized16X4: 16
      cudaChannelFormatKindUnsignedBlockCompressed1: 17
      cudaChannelFormatKindUnsignedBlockCompressed1SRGB: 18
      cudaChannelFormatKindUnsignedBlockCompressed2: 19
      cudaChannelFormatKindUnsignedBlockCompressed2SRGB: 20
      cudaChannelFormatKindUnsignedBlockCompressed3: 21
      cudaChannelFormatKindUnsignedBlockCompressed3SRGB: 22
      cudaChannelFormatKindUnsignedBlockCompressed4: 23
      cudaChannelFormatKindSignedBlockCompressed4: 24
      cudaChannelFormatKindUnsignedBlockCompressed5: 25
      cudaChannelFormatKindSignedBlockCompressed5: 26
      cudaChannelFormatKindUnsignedBlockCompressed6H: 27
      cudaChannelFormatKindSignedBlockCompressed6H: 28
      cudaChannelFormatKindUnsignedBlockCompressed7: 29
      cudaChannelFormatKindUnsignedBlockCompressed7SRGB: 30
      cudaChannelFormatKindUnsignedNormalized1010102: 31
  cudaMemoryType:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemoryTypeUnregistered: 0
      cudaMemoryTypeHost: 1
      cudaMemoryTypeDevice: 2
      cudaMemoryTypeManaged: 3
  cudaMemcpyKind:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemcpyHostToHost: 0
      cudaMemcpyHostToDevice: 1
      cudaMemcpyDeviceToHost: 2
      cudaMemcpyDeviceToDevice: 3
      cudaMemcpyDefault: 4
  cudaAccessProperty:
    guard: __DRIVER_TYPES_H__
    members:
      cudaAccessPropertyNormal: 0
      cudaAccessPropertyStreaming: 1
      cudaAccessPropertyPersisting: 2
  cudaStreamCaptureStatus:
    guard: __DRIVER_TYPES_H__
    members:
      cudaStreamCaptureStatusNone: 0
      cudaStreamCaptureStatusActive: 1
      cudaStreamCaptureStatusInvalidated: 2
  cudaStreamCaptureMode:
    guard: __DRIVER_TYPES_H__
    members:
      cudaStreamCaptureModeGlobal: 0
      cudaStreamCaptureModeThreadLocal: 1
      cudaStreamCaptureModeRelaxed: 2
  cudaSynchronizationPolicy:
    guard: __DRIVER_TYPES_H__
    members:
      cudaSyncPolicyAuto: 1
      cudaSyncPolicySpin: 2
      cudaSyncPolicyYield: 3
      cudaSyncPolicyBlockingSync: 4
  cudaClusterSchedulingPolicy:
    guard: __DRIVER_TYPES_H__
    members:
      cudaClusterSchedulingPolicyDefault: 0
      cudaClusterSchedulingPolicySpread: 1
      cudaClusterSchedulingPolicyLoadBalancing: 2
  cudaStreamUpdateCaptureDependenciesFlags:
    guard: __DRIVER_TYPES_H__
    members:
      cudaStreamAddCaptureDependencies: 0
      cudaStreamSetCaptureDependencies: 1
  cudaUserObjectFlags:
    guard: __DRIVER_TYPES_H__
    members:
      cudaUserObjectNoDestructorSync: 1
  cudaUserObjectRetainFlags:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphUserObjectMove: 1
  cudaGraphicsRegisterFlags:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphicsRegisterFlagsNone: 0
      cudaGraphicsRegisterFlagsReadOnly: 1
      cudaGraphicsRegisterFlagsWriteDiscard: 2
      cudaGraphicsRegisterFlagsSurfaceLoadStore: 4
      cudaGraphicsRegisterFlagsTextureGather: 8
  cudaGraphicsMapFlags:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphicsMapFlagsNone: 0
      cudaGraphicsMapFlagsReadOnly: 1
      cudaGraphicsMapFlagsWriteDiscard: 2
  cudaGraphicsCubeFace:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphicsCubeFacePositiveX: 0
      cudaGraphicsCubeFaceNegativeX: 1
      cudaGraphicsCubeFacePositiveY: 2
      cudaGraphicsCubeFaceNegativeY: 3
      cudaGraphicsCubeFacePositiveZ: 4
      cudaGraphicsCubeFaceNegativeZ: 5
  cudaResourceType:
    guard: __DRIVER_TYPES_H__
    members:
      cudaResourceTypeArray: 0
      cudaResourceTypeMipmappedArray: 1
      cudaResourceTypeLinear: 2
      cudaResourceTypePitch2D: 3
  cudaResourceViewFormat:
    guard: __DRIVER_TYPES_H__
    members:
      cudaResViewFormatNone: 0
      cudaResViewFormatUnsignedChar1: 1
      cudaResViewFormatUnsignedChar2: 2
      cudaResViewFormatUnsignedChar4: 3
      cudaResViewFormatSignedChar1: 4
      cudaResViewFormatSignedChar2: 5
      cudaResViewFormatSignedChar4: 6
      cudaResViewFormatUnsignedShort1: 7
      cudaResViewFormatUnsignedShort2: 8
      cudaResViewFormatUnsignedShort4: 9
      cudaResViewFormatSignedShort1: 10
      cudaResViewFormatSignedShort2: 11
      cudaResViewFormatSignedShort4: 12
      cudaResViewFormatUnsignedInt1: 13
      cudaResViewFormatUnsignedInt2: 14
      cudaResViewFormatUnsignedInt4: 15
      cudaResViewFormatSignedInt1: 16
      cudaResViewFormatSignedInt2: 17
      cudaResViewFormatSignedInt4: 18
      cudaResViewFormatHalf1: 19
      cudaResViewFormatHalf2: 20
      cudaResViewFormatHalf4: 21
      cudaResViewFormatFloat1: 22
      cudaResViewFormatFloat2: 23
      cudaResViewFormatFloat4: 24
      cudaResViewFormatUnsignedBlockCompressed1: 25
      cudaResViewFormatUnsignedBlockCompressed2: 26
      cudaResViewFormatUnsignedBlockCompressed3: 27
      cudaResViewFormatUnsignedBlockCompressed4: 28
      cudaResViewFormatSignedBlockCompressed4: 29
      cudaResViewFormatUnsignedBlockCompressed5: 30
      cudaResViewFormatSignedBlockCompressed5: 31
      cudaResViewFormatUnsignedBlockCompressed6H: 32
      cudaResViewFormatSignedBlockCompressed6H: 33
      cudaResViewFormatUnsignedBlockCompressed7: 34
  cudaFuncAttribute:
    guard: __DRIVER_TYPES_H__
    members:
      cudaFuncAttributeMaxDynamicSharedMemorySize: 8
      cudaFuncAttributePreferredSharedMemoryCarveout: 9
      cudaFuncAttributeClusterDimMustBeSet: 10
      cudaFuncAttributeRequiredClusterWidth: 11
      cudaFuncAttributeRequiredClusterHeight: 12
      cudaFuncAttributeRequiredClusterDepth: 13
      cudaFuncAttributeNonPortableClusterSizeAllowed: 14
      cudaFuncAttributeClusterSchedulingPolicyPreference: 15
      cudaFuncAttributeMax: 16
  cudaFuncCache:
    guard: __DRIVER_TYPES_H__
    members:
      cudaFuncCachePreferNone: 0
      cudaFuncCachePreferShared: 1
      cudaFuncCachePreferL1: 2
      cudaFuncCachePreferEqual: 3
  cudaSharedMemConfig:
    guard: __DRIVER_TYPES_H__
    members:
      cudaSharedMemBankSizeDefault: 0
      cudaSharedMemBankSizeFourByte: 1
      cudaSharedMemBankSizeEightByte: 2
  cudaSharedCarveout:
    guard: __DRIVER_TYPES_H__
    members:
      cudaSharedmemCarveoutDefault: -1
      cudaSharedmemCarveoutMaxShared: 100
      cudaSharedmemCarveoutMaxL1: 0
  cudaComputeMode:
    guard: __DRIVER_TYPES_H__
    members:
      cudaComputeModeDefault: 0
      cudaComputeModeExclusive: 1
      cudaComputeModeProhibited: 2
      cudaComputeModeExclusiveProcess: 3
  cudaLimit:
    guard: __DRIVER_TYPES_H__
    members:
      cudaLimitStackSize: 0
      cudaLimitPrintfFifoSize: 1
      cudaLimitMallocHeapSize: 2
      cudaLimitDevRuntimeSyncDepth: 3
      cudaLimitDevRuntimePendingLaunchCount: 4
      cudaLimitMaxL2FetchGranularity: 5
      cudaLimitPersistingL2CacheSize: 6
  cudaMemoryAdvise:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemAdviseSetReadMostly: 1
      cudaMemAdviseUnsetReadMostly: 2
      cudaMemAdviseSetPreferredLocation: 3
      cudaMemAdviseUnsetPreferredLocation: 4
      cudaMemAdviseSetAccessedBy: 5
      cudaMemAdviseUnsetAccessedBy: 6
  cudaMemRangeAttribute:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemRangeAttributeReadMostly: 1
      cudaMemRangeAttributePreferredLocation: 2
      cudaMemRangeAttributeAccessedBy: 3
      cudaMemRangeAttributeLastPrefetchLocation: 4
      cudaMemRangeAttributePreferredLocationType: 5
      cudaMemRangeAttributePreferredLocationId: 6
      cudaMemRangeAttributeLastPrefetchLocationType: 7
      cudaMemRangeAttributeLastPrefetchLocationId: 8
  cudaFlushGPUDirectRDMAWritesOptions:
    guard: __DRIVER_TYPES_H__
    members:
      cudaFlushGPUDirectRDMAWritesOptionHost: 1
      cudaFlushGPUDirectRDMAWritesOptionMemOps: 2
  cudaGPUDirectRDMAWritesOrdering:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGPUDirectRDMAWritesOrderingNone: 0
      cudaGPUDirectRDMAWritesOrderingOwner: 100
      cudaGPUDirectRDMAWritesOrderingAllDevices: 200
  cudaFlushGPUDirectRDMAWritesScope:
    guard: __DRIVER_TYPES_H__
    members:
      cudaFlushGPUDirectRDMAWritesToOwner: 100
      cudaFlushGPUDirectRDMAWritesToAllDevices: 200
  cudaFlushGPUDirectRDMAWritesTarget:
    guard: __DRIVER_TYPES_H__
    members:
      cudaFlushGPUDirectRDMAWritesTargetCurrentDevice: 0
  cudaDeviceAttr:
    guard: __DRIVER_TYPES_H__
    members:
      cudaDevAttrMaxThreadsPerBlock: 1
      cudaDevAttrMaxBlockDimX: 2
      cudaDevAttrMaxBlockDimY: 3
      cudaDevAttrMaxBlockDimZ: 4
      cudaDevAttrMaxGridDimX: 5
      cudaDevAttrMaxGridDimY: 6
      cudaDevAttrMaxGridDimZ: 7
      cudaDevAttrMaxSharedMemoryPerBlock: 8
      cudaDevAttrTotalConstantMemory: 9
      cudaDevAttrWarpSize: 10
      cudaDevAttrMaxPitch: 11
      cudaDevAttrMaxRegistersPerBlock: 12
      cudaDevAttrClockRate: 13
      cudaDevAttrTextureAlignment: 14
      cudaDevAttrGpuOverlap: 15
      cudaDevAttrMultiProcessorCount: 16
      cudaDevAttrKernelExecTimeout: 17
      cudaDevAttrIntegrated: 18
      cudaDevAttrCanMapHostMemory: 19
      cudaDevAttrComputeMode: 20
      cudaDevAttrMaxTexture1DWidth: 21
      cudaDevAttrMaxTexture2DWidth: 22
      cudaDevAttrMaxTexture2DHeight: 23
      cudaDevAttrMaxTexture3DWidth: 24
      cudaDevAttrMaxTexture3DHeight: 25
      cudaDevAttrMaxTexture3DDepth: 26
      cudaDevAttrMaxTexture2DLayeredWidth: 27
      cudaDevAttrMaxTexture2DLayeredHeight: 28
      cudaDevAttrMaxTexture2DLayeredLayers: 29
      cudaDevAttrSurfaceAlignment: 30
      cudaDevAttrConcurrentKernels: 31
      cudaDevAttrEccEnabled: 32
      cudaDevAttrPciBusId: 33
      cudaDevAttrPciDeviceId: 34
      cudaDevAttrTccDriver: 35
      cudaDevAttrMemoryClockRate: 36
      cudaDevAttrGlobalMemoryBusWidth: 37
      cudaDevAttrL2CacheSize: 38
      cudaDevAttrMaxThreadsPerMultiProcessor: 39
      cudaDevAttrAsyncEngineCount: 40
      cudaDevAttrUnifiedAddressing: 41
      cudaDevAttrMaxTexture1DLayeredWidth: 42
      cudaDevAttrMaxTexture1DLayeredLayers: 43
      cudaDevAttrMaxTexture2DGatherWidth: 45
      cudaDevAttrMaxTexture2DGatherHeight: 46
      cudaDevAttrMaxTexture3DWidthAlt: 47
      cudaDevAttrMaxTexture3DHeightAlt: 48
      cudaDevAttrMaxTexture3DDepthAlt: 49
      cudaDevAttrPciDomainId: 50
      cudaDevAttrTexturePitchAlignment: 51
      cudaDevAttrMaxTextureCubemapWidth: 52
      cudaDevAttrMaxTextureCubemapLayeredWidth: 53
      cudaDevAttrMaxTextureCubemapLayeredLayers: 54
      cudaDevAttrMaxSurface1DWidth: 55
      cudaDevAttrMaxSurface2DWidth: 56
      cudaDevAttrMaxSurface2DHeight: 57
      cudaDevAttrMaxSurface3DWidth: 58
      cudaDevAttrMaxSurface3DHeight: 59
      cudaDevAttrMaxSurface3DDepth: 60
      cudaDevAttrMaxSurface1DLayeredWidth: 61
      cudaDevAttrMaxSurface1DLayeredLayers: 62
      cudaDevAttrMaxSurface2DLayeredWidth: 63
      cudaDevAttrMaxSurface2DLayeredHeight: 64
      cudaDevAttrMaxSurface2DLayeredLayers: 65
      cudaDevAttrMaxSurfaceCubemapWidth: 66
      cudaDevAttrMaxSurfaceCubemapLayeredWidth: 67
      cudaDevAttrMaxSurfaceCubemapLayeredLayers: 68
      cudaDevAttrMaxTexture1DLinearWidth: 69
      cudaDevAttrMaxTexture2DLinearWidth: 70
      cudaDevAttrMaxTexture2DLinearHeight: 71
      cudaDevAttrMaxTexture2DLinearPitch: 72
      cudaDevAttrMaxTexture2DMipmappedWidth: 73
      cudaDevAttrMaxTexture2DMipmappedHeight: 74
      cudaDevAttrComputeCapabilityMajor: 75
      cudaDevAttrComputeCapabilityMinor: 76
      cudaDevAttrMaxTexture1DMipmappedWidth: 77
      cudaDevAttrStreamPrioritiesSupported: 78
      cudaDevAttrGlobalL1CacheSupported: 79
      cudaDevAttrLocalL1CacheSupported: 80
      cudaDevAttrMaxSharedMemoryPerMultiprocessor: 81
      cudaDevAttrMaxRegistersPerMultiprocessor: 82
      cudaDevAttrManagedMemory: 83
      cudaDevAttrIsMultiGpuBoard: 84
      cudaDevAttrMultiGpuBoardGroupID: 85
      cudaDevAttrHostNativeAtomicSupported: 86
      cudaDevAttrSingleToDoublePrecisionPerfRatio: 87
      cudaDevAttrPageableMemoryAccess: 88
      cudaDevAttrConcurrentManagedAccess: 89
      cudaDevAttrComputePreemptionSupported: 90
      cudaDevAttrCanUseHostPointerForRegisteredMem: 91
      cudaDevAttrReserved92: 92
      cudaDevAttrReserved93: 93
      cudaDevAttrReserved94: 94
      cudaDevAttrCooperativeLaunch: 95
      cudaDevAttrCooperativeMultiDeviceLaunch: 96
      cudaDevAttrMaxSharedMemoryPerBlockOptin: 97
      cudaDevAttrCanFlushRemoteWrites: 98
      cudaDevAttrHostRegisterSupported: 99
      cudaDevAttrPageableMemoryAccessUsesHostPageTables: 100
      cudaDevAttrDirectManagedMemAccessFromHost: 101
      cudaDevAttrMaxBlocksPerMultiprocessor: 106
      cudaDevAttrMaxPersistingL2CacheSize: 108
      cudaDevAttrMaxAccessPolicyWindowSize: 109
      cudaDevAttrReservedSharedMemoryPerBlock: 111
      cudaDevAttrSparseCudaArraySupported: 112
      cudaDevAttrHostRegisterReadOnlySupported: 113
      cudaDevAttrTimelineSemaphoreInteropSupported: 114
      cudaDevAttrMaxTimelineSemaphoreInteropSupported: cudaDevAttrTimelineSemaphoreInteropSupported
      cudaDevAttrMemoryPoolsSupported: 115
      cudaDevAttrGPUDirectRDMASupported: 116
      cudaDevAttrGPUDirectRDMAFlushWritesOptions: 117
      cudaDevAttrGPUDirectRDMAWritesOrdering: 118
      cudaDevAttrMemoryPoolSupportedHandleTypes: 119
      cudaDevAttrClusterLaunch: 120
      cudaDevAttrDeferredMappingCudaArraySupported: 121
      cudaDevAttrReserved122: 122
      cudaDevAttrReserved123: 123
      cudaDevAttrReserved124: 124
      cudaDevAttrIpcEventSupport: 125
      cudaDevAttrMemSyncDomainCount: 126
      cudaDevAttrReserved127: 127
      cudaDevAttrReserved128: 128
      cudaDevAttrReserved129: 129
      cudaDevAttrNumaConfig: 130
      cudaDevAttrNumaId: 131
      cudaDevAttrReserved132: 132
      cudaDevAttrMpsEnabled: 133
      cudaDevAttrHostNumaId: 134
      cudaDevAttrD3D12CigSupported: 135
      cudaDevAttrVulkanCigSupported: 138
      cudaDevAttrGpuPciDeviceId: 139
      cudaDevAttrGpuPciSubsystemId: 140
      cudaDevAttrReserved141: 141
      cudaDevAttrHostNumaMemoryPoolsSupported: 142
      cudaDevAttrHostNumaMultinodeIpcSupported: 143
      cudaDevAttrMax: 144
  cudaMemPoolAttr:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemPoolReuseFollowEventDependencies: 1
      cudaMemPoolReuseAllowOpportunistic: 2
      cudaMemPoolReuseAllowInternalDependencies: 3
      cudaMemPoolAttrReleaseThreshold: 4
      cudaMemPoolAttrReservedMemCurrent: 5
      cudaMemPoolAttrReservedMemHigh: 6
      cudaMemPoolAttrUsedMemCurrent: 7
      cudaMemPoolAttrUsedMemHigh: 8
  cudaMemLocationType:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemLocationTypeInvalid: 0
      cudaMemLocationTypeDevice: 1
      cudaMemLocationTypeHost: 2
      cudaMemLocationTypeHostNuma: 3
      cudaMemLocationTypeHostNumaCurrent: 4
  cudaMemAccessFlags:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemAccessFlagsProtNone: 0
      cudaMemAccessFlagsProtRead: 1
      cudaMemAccessFlagsProtReadWrite: 3
  cudaMemAllocationType:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemAllocationTypeInvalid: 0
      cudaMemAllocationTypePinned: 1
      cudaMemAllocationTypeMax: 2147483647
  cudaMemAllocationHandleType:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemHandleTypeNone: 0
      cudaMemHandleTypePosixFileDescriptor: 1
      cudaMemHandleTypeWin32: 2
      cudaMemHandleTypeWin32Kmt: 4
      cudaMemHandleTypeFabric: 8
  cudaGraphMemAttributeType:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphMemAttrUsedMemCurrent: 0
      cudaGraphMemAttrUsedMemHigh: 1
      cudaGraphMemAttrReservedMemCurrent: 2
      cudaGraphMemAttrReservedMemHigh: 3
  cudaMemcpyFlags:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemcpyFlagDefault: 0
      cudaMemcpyFlagPreferOverlapWithCompute: 1
  cudaMemcpySrcAccessOrder:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemcpySrcAccessOrderInvalid: 0
      cudaMemcpySrcAccessOrderStream: 1
      cudaMemcpySrcAccessOrderDuringApiCall: 2
      cudaMemcpySrcAccessOrderAny: 3
      cudaMemcpySrcAccessOrderMax: 2147483647
  cudaMemcpy3DOperandType:
    guard: __DRIVER_TYPES_H__
    members:
      cudaMemcpyOperandTypePointer: 1
      cudaMemcpyOperandTypeArray: 2
      cudaMemcpyOperandTypeMax: 2147483647
  cudaDeviceP2PAttr:
    guard: __DRIVER_TYPES_H__
    members:
      cudaDevP2PAttrPerformanceRank: 1
      cudaDevP2PAttrAccessSupported: 2
      cudaDevP2PAttrNativeAtomicSupported: 3
      cudaDevP2PAttrCudaArrayAccessSupported: 4
  cudaExternalMemoryHandleType:
    guard: __DRIVER_TYPES_H__
    members:
      cudaExternalMemoryHandleTypeOpaqueFd: 1
      cudaExternalMemoryHandleTypeOpaqueWin32: 2
      cudaExternalMemoryHandleTypeOpaqueWin32Kmt: 3
      cudaExternalMemoryHandleTypeD3D12Heap: 4
      cudaExternalMemoryHandleTypeD3D12Resource: 5
      cudaExternalMemoryHandleTypeD3D11Resource: 6
      cudaExternalMemoryHandleTypeD3D11ResourceKmt: 7
      cudaExternalMemoryHandleTypeNvSciBuf: 8
  cudaExternalSemaphoreHandleType:
    guard: __DRIVER_TYPES_H__
    members:
      cudaExternalSemaphoreHandleTypeOpaqueFd: 1
      cudaExternalSemaphoreHandleTypeOpaqueWin32: 2
      cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: 3
      cudaExternalSemaphoreHandleTypeD3D12Fence: 4
      cudaExternalSemaphoreHandleTypeD3D11Fence: 5
      cudaExternalSemaphoreHandleTypeNvSciSync: 6
      cudaExternalSemaphoreHandleTypeKeyedMutex: 7
      cudaExternalSemaphoreHandleTypeKeyedMutexKmt: 8
      cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: 9
      cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: 10
  cudaJitOption:
    guard: __DRIVER_TYPES_H__
    members:
      cudaJitMaxRegisters: 0
      cudaJitThreadsPerBlock: 1
      cudaJitWallTime: 2
      cudaJitInfoLogBuffer: 3
      cudaJitInfoLogBufferSizeBytes: 4
      cudaJitErrorLogBuffer: 5
      cudaJitErrorLogBufferSizeBytes: 6
      cudaJitOptimizationLevel: 7
      cudaJitFallbackStrategy: 10
      cudaJitGenerateDebugInfo: 11
      cudaJitLogVerbose: 12
      cudaJitGenerateLineInfo: 13
      cudaJitCacheMode: 14
      cudaJitPositionIndependentCode: 30
      cudaJitMinCtaPerSm: 31
      cudaJitMaxThreadsPerBlock: 32
      cudaJitOverrideDirectiveValues: 33
  cudaLibraryOption:
    guard: __DRIVER_TYPES_H__
    members:
      cudaLibraryHostUniversalFunctionAndDataTable: 0
      cudaLibraryBinaryIsPreserved: 1
  cudaJit_CacheMode:
    guard: __DRIVER_TYPES_H__
    members:
      cudaJitCacheOptionNone: 0
      cudaJitCacheOptionCG: 1
      cudaJitCacheOptionCA: 2
  cudaJit_Fallback:
    guard: __DRIVER_TYPES_H__
    members:
      cudaPreferPtx: 0
      cudaPreferBinary: 1
  cudaCGScope:
    guard: __DRIVER_TYPES_H__
    members:
      cudaCGScopeInvalid: 0
      cudaCGScopeGrid: 1
      cudaCGScopeMultiGrid: 2
  cudaGraphConditionalHandleFlags:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphCondAssignDefault: 1
  cudaGraphConditionalNodeType:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphCondTypeIf: 0
      cudaGraphCondTypeWhile: 1
      cudaGraphCondTypeSwitch: 2
  cudaGraphNodeType:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphNodeTypeKernel: 0
      cudaGraphNodeTypeMemcpy: 1
      cudaGraphNodeTypeMemset: 2
      cudaGraphNodeTypeHost: 3
      cudaGraphNodeTypeGraph: 4
      cudaGraphNodeTypeEmpty: 5
      cudaGraphNodeTypeWaitEvent: 6
      cudaGraphNodeTypeEventRecord: 7
      cudaGraphNodeTypeExtSemaphoreSignal: 8
      cudaGraphNodeTypeExtSemaphoreWait: 9
      cudaGraphNodeTypeMemAlloc: 10
      cudaGraphNodeTypeMemFree: 11
      cudaGraphNodeTypeConditional: 13
      cudaGraphNodeTypeCount: 14
  cudaGraphChildGraphNodeOwnership:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphChildGraphOwnershipClone: 0
      cudaGraphChildGraphOwnershipMove: 1
  cudaGraphDependencyType:
    guard: __DRIVER_TYPES_H__
    tag: cudaGraphDependencyType_enum
    members:
      cudaGraphDependencyTypeDefault: 0
      cudaGraphDependencyTypeProgrammatic: 1
  cudaGraphExecUpdateResult:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphExecUpdateSuccess: 0
      cudaGraphExecUpdateError: 1
      cudaGraphExecUpdateErrorTopologyChanged: 2
      cudaGraphExecUpdateErrorNodeTypeChanged: 3
      cudaGraphExecUpdateErrorFunctionChanged: 4
      cudaGraphExecUpdateErrorParametersChanged: 5
      cudaGraphExecUpdateErrorNotSupported: 6
      cudaGraphExecUpdateErrorUnsupportedFunctionChange: 7
      cudaGraphExecUpdateErrorAttributesChanged: 8
  cudaGraphInstantiateResult:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphInstantiateSuccess: 0
      cudaGraphInstantiateError: 1
      cudaGraphInstantiateInvalidStructure: 2
      cudaGraphInstantiateNodeOperationNotSupported: 3
      cudaGraphInstantiateMultipleDevicesNotSupported: 4
      cudaGraphInstantiateConditionalHandleUnused: 5
  cudaGraphKernelNodeField:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphKernelNodeFieldInvalid: 0
      cudaGraphKernelNodeFieldGridDim: 1
      cudaGraphKernelNodeFieldParam: 2
      cudaGraphKernelNodeFieldEnabled: 3
  cudaGetDriverEntryPointFlags:
    guard: __DRIVER_TYPES_H__
    members:
      cudaEnableDefault: 0
      cudaEnableLegacyStream: 1
      cudaEnablePerThreadDefaultStream: 2
  cudaDriverEntryPointQueryResult:
    guard: __DRIVER_TYPES_H__
    members:
      cudaDriverEntryPointSuccess: 0
      cudaDriverEntryPointSymbolNotFound: 1
      cudaDriverEntryPointVersionNotSufficent: 2
  cudaGraphDebugDotFlags:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphDebugDotFlagsVerbose: 1
      cudaGraphDebugDotFlagsKernelNodeParams: 4
      cudaGraphDebugDotFlagsMemcpyNodeParams: 8
      cudaGraphDebugDotFlagsMemsetNodeParams: 16
      cudaGraphDebugDotFlagsHostNodeParams: 32
      cudaGraphDebugDotFlagsEventNodeParams: 64
      cudaGraphDebugDotFlagsExtSemasSignalNodeParams: 128
      cudaGraphDebugDotFlagsExtSemasWaitNodeParams: 256
      cudaGraphDebugDotFlagsKernelNodeAttributes: 512
      cudaGraphDebugDotFlagsHandles: 1024
      cudaGraphDebugDotFlagsConditionalNodeParams: 32768
  cudaGraphInstantiateFlags:
    guard: __DRIVER_TYPES_H__
    members:
      cudaGraphInstantiateFlagAutoFreeOnLaunch: 1
      cudaGraphInstantiateFlagUpload: 2
      cudaGraphInstantiateFlagDeviceLaunch: 4
      cudaGraphInstantiateFlagUseNodePriority: 8
  cudaLaunchMemSyncDomain:
    guard: __DRIVER_TYPES_H__
    members:
      cudaLaunchMemSyncDomainDefault: 0
      cudaLaunchMemSyncDomainRemote: 1
  cudaLaunchAttributeID:
    guard: __DRIVER_TYPES_H__
    aliases: [cudaStreamAttrID, cudaKernelNodeAttrID]
    members:
      cudaLaunchAttributeIgnore: 0
      cudaLaunchAttributeAccessPolicyWindow: 1
      cudaLaunchAttributeCooperative: 2
      cudaLaunchAttributeSynchronizationPolicy: 3
      cudaLaunchAttributeClusterDimension: 4
      cudaLaunchAttributeClusterSchedulingPolicyPreference: 5
      cudaLaunchAttributeProgrammaticStreamSerialization: 6
      cudaLaunchAttributeProgrammaticEvent: 7
      cudaLaunchAttributePriority: 8
      cudaLaunchAttributeMemSyncDomainMap: 9
      cudaLaunchAttributeMemSyncDomain: 10
      cudaLaunchAttributePreferredClusterDimension: 11
      cudaLaunchAttributeLaunchCompletionEvent: 12
      cudaLaunchAttributeDeviceUpdatableKernelNode: 13
      cudaLaunchAttributePreferredSharedMemoryCarveout: 14
  cudaDeviceNumaConfig:
    guard: __DRIVER_TYPES_H__
    members:
      cudaDeviceNumaConfigNone: 0
      cudaDeviceNumaConfigNumaNode: 1
  cudaAsyncNotificationType:
    guard: __DRIVER_TYPES_H__
    tag: cudaAsyncNotificationType_enum
    members:
      cudaAsyncNotificationTypeOverBudget: 1
  cudaSurfaceBoundaryMode:
    guard: __SURFACE_TYPES_H__
    members:
      cudaBoundaryModeZero: 0
      cudaBoundaryModeClamp: 1
      cudaBoundaryModeTrap: 2
  cudaSurfaceFormatMode:
    guard: __SURFACE_TYPES_H__
    members:
      cudaFormatModeForced: 0
      cudaFormatModeAuto: 1
  cudaTextureAddressMode:
    guard: __TEXTURE_TYPES_H__
    members:
      cudaAddressModeWrap: 0
      cudaAddressModeClamp: 1
      cudaAddressModeMirror: 2
      cudaAddressModeBorder: 3
  cudaTextureFilterMode:
    guard: __TEXTURE_TYPES_H__
    members:
      cudaFilterModePoint: 0
      cudaFilterModeLinear: 1
  cudaTextureReadMode:
    guard: __TEXTURE_TYPES_H__
    members:
      cudaReadModeElementType: 0
      cudaReadModeNormalizedFloat: 1
  cudaDataType:
    guard: __LIBRARY_TYPES_H__
    tag: cudaDataType_t
    members:
      CUDA_R_16F: 2
      CUDA_C_16F: 6
      CUDA_R_16BF: 14
      CUDA_C_16BF: 15
      CUDA_R_32F: 0
      CUDA_C_32F: 4
      CUDA_R_64F: 1
      CUDA_C_64F: 5
      CUDA_R_4I: 16
      CUDA_C_4I: 17
      CUDA_R_4U: 18
      CUDA_C_4U: 19
      CUDA_R_8I: 3
      CUDA_C_8I: 7
      CUDA_R_8U: 8
      CUDA_C_8U: 9
      CUDA_R_16I: 20
      CUDA_C_16I: 21
      CUDA_R_16U: 22
      CUDA_C_16U: 23
      CUDA_R_32I: 10
      CUDA_C_32I: 11
      CUDA_R_32U: 12
      CUDA_C_32U: 13
      CUDA_R_64I: 24
      CUDA_C_64I: 25
      CUDA_R_64U: 26
      CUDA_C_64U: 27
      CUDA_R_8F_E4M3: 28
      CUDA_R_8F_UE4M3: CUDA_R_8F_E4M3
      CUDA_R_8F_E5M2: 29
      CUDA_R_8F_UE8M0: 30
      CUDA_R_6F_E2M3: 31
      CUDA_R_6F_E3M2: 32
      CUDA_R_4F_E2M1: 33
  libraryPropertyType:
    guard: __LIBRARY_TYPES_H__
    tag: libraryPropertyType_t
    members:
      MAJOR_VERSION: 0
      MINOR_VERSION: 1
      PATCH_LEVEL: 2
  cudaGLDeviceList:
    guard: __CUDA_GL_INTEROP_H__
    members:
      cudaGLDeviceListAll: 1
      cudaGLDeviceListCurrentFrame: 2
      cudaGLDeviceListNextFrame: 3
  cudaGLMapFlags:
    guard: __CUDA_GL_INTEROP_H__
    members:
      cudaGLMapFlagsNone: 0
      cudaGLMapFlagsReadOnly: 1
      cudaGLMapFlagsWriteDiscard: 2
  cudaEglFrameType:
    guard: __CUDA_EGL_INTEROP_H__
    tag: cudaEglFrameType_enum
    members:
      cudaEglFrameTypeArray: 0
      cudaEglFrameTypePitch: 1
  cudaEglResourceLocationFlags:
    guard: __CUDA_EGL_INTEROP_H__
    tag: cudaEglResourceLocationFlags_enum
    members:
      cudaEglResourceLocationSysmem: 0
      cudaEglResourceLocationVidmem: 1
  cudaEglColorFormat:
    guard: __CUDA_EGL_INTEROP_H__
    tag: cudaEglColorFormat_enum
    members:
      cudaEglColorFormatYUV420Planar: 0
      cudaEglColorFormatYUV420SemiPlanar: 1
      cudaEglColorFormatYUV422Planar: 2
      cudaEglColorFormatYUV422SemiPlanar: 3
      cudaEglColorFormatARGB: 6
      cudaEglColorFormatRGBA: 7
      cudaEglColorFormatL: 8
      cudaEglColorFormatR: 9
      cudaEglColorFormatYUV444Planar: 10
      cudaEglColorFormatYUV444SemiPlanar: 11
      cudaEglColorFormatYUYV422: 12
      cudaEglColorFormatUYVY422: 13
      cudaEglColorFormatABGR: 14
      cudaEglColorFormatBGRA: 15
      cudaEglColorFormatA: 16
      cudaEglColorFormatRG: 17
      cudaEglColorFormatAYUV: 18
      cudaEglColorFormatYVU444SemiPlanar: 19
      cudaEglColorFormatYVU422SemiPlanar: 20
      cudaEglColorFormatYVU420SemiPlanar: 21
      cudaEglColorFormatY10V10U10_444SemiPlanar: 22
      cudaEglColorFormatY10V10U10_420SemiPlanar: 23
      cudaEglColorFormatY12V12U12_444SemiPlanar: 24
      cudaEglColorFormatY12V12U12_420SemiPlanar: 25
      cudaEglColorFormatVYUY_ER: 26
      cudaEglColorFormatUYVY_ER: 27
      cudaEglColorFormatYUYV_ER: 28
      cudaEglColorFormatYVYU_ER: 29
      cudaEglColorFormatYUVA_ER: 31
      cudaEglColorFormatAYUV_ER: 32
      cudaEglColorFormatYUV444Planar_ER: 33
      cudaEglColorFormatYUV422Planar_ER: 34
      cudaEglColorFormatYUV420Planar_ER: 35
      cudaEglColorFormatYUV444SemiPlanar_ER: 36
      cudaEglColorFormatYUV422SemiPlanar_ER: 37
      cudaEglColorFormatYUV420SemiPlanar_ER: 38
      cudaEglColorFormatYVU444Planar_ER: 39
      cudaEglColorFormatYVU422Planar_ER: 40
      cudaEglColorFormatYVU420Planar_ER: 41
      cudaEglColorFormatYVU444SemiPlanar_ER: 42
      cudaEglColorFormatYVU422SemiPlanar_ER: 43
      cudaEglColorFormatYVU420SemiPlanar_ER: 44
      cudaEglColorFormatBayerRGGB: 45
      cudaEglColorFormatBayerBGGR: 46
      cudaEglColorFormatBayerGRBG: 47
      cudaEglColorFormatBayerGBRG: 48
      cudaEglColorFormatBayer10RGGB: 49
      cudaEglColorFormatBayer10BGGR: 50
      cudaEglColorFormatBayer10GRBG: 51
      cudaEglColorFormatBayer10GBRG: 52
      cudaEglColorFormatBayer12RGGB: 53
      cudaEglColorFormatBayer12BGGR: 54
      cudaEglColorFormatBayer12GRBG: 55
      cudaEglColorFormatBayer12GBRG: 56
      cudaEglColorFormatBayer14RGGB: 57
      cudaEglColorFormatBayer14BGGR: 58
      cudaEglColorFormatBayer14GRBG: 59
      cudaEglColorFormatBayer14GBRG: 60
      cudaEglColorFormatBayer20RGGB: 61
      cudaEglColorFormatBayer20BGGR: 62
      cudaEglColorFormatBayer20GRBG: 63
      cudaEglColorFormatBayer20GBRG: 64
      cudaEglColorFormatYVU444Planar: 65
      cudaEglColorFormatYVU422Planar: 66
      cudaEglColorFormatYVU420Planar: 67
      cudaEglColorFormatBayerIspRGGB: 68
      cudaEglColorFormatBayerIspBGGR: 69
      cudaEglColorFormatBayerIspGRBG: 70
      cudaEglColorFormatBayerIspGBRG: 71
      cudaEglColorFormatBayerBCCR: 72
      cudaEglColorFormatBayerRCCB: 73
      cudaEglColorFormatBayerCRBC: 74
      cudaEglColorFormatBayerCBRC: 75
      cudaEglColorFormatBayer10CCCC: 76
      cudaEglColorFormatBayer12BCCR: 77
      cudaEglColorFormatBayer12RCCB: 78
      cudaEglColorFormatBayer12CRBC: 79
      cudaEglColorFormatBayer12CBRC: 80
      cudaEglColorFormatBayer12CCCC: 81
      cudaEglColorFormatY: 82
      cudaEglColorFormatYUV420SemiPlanar_2020: 83
      cudaEglColorFormatYVU420SemiPlanar_2020: 84
      cudaEglColorFormatYUV420Planar_2020: 85
      cudaEglColorFormatYVU420Planar_2020: 86
      cudaEglColorFormatYUV420SemiPlanar_709: 87
      cudaEglColorFormatYVU420SemiPlanar_709: 88
      cudaEglColorFormatYUV420Planar_709: 89
      cudaEglColorFormatYVU420Planar_709: 90
      cudaEglColorFormatY10V10U10_420SemiPlanar_709: 91
      cudaEglColorFormatY10V10U10_420SemiPlanar_2020: 92
      cudaEglColorFormatY10V10U10_422SemiPlanar_2020: 93
      cudaEglColorFormatY10V10U10_422SemiPlanar: 94
      cudaEglColorFormatY10V10U10_422SemiPlanar_709: 95
      cudaEglColorFormatY_ER: 96
      cudaEglColorFormatY_709_ER: 97
      cudaEglColorFormatY10_ER: 98
      cudaEglColorFormatY10_709_ER: 99
      cudaEglColorFormatY12_ER: 100
      cudaEglColorFormatY12_709_ER: 101
      cudaEglColorFormatYUVA: 102
      cudaEglColorFormatYVYU: 104
      cudaEglColorFormatVYUY: 105
      cudaEglColorFormatY10V10U10_420SemiPlanar_ER: 106
      cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER: 107
      cudaEglColorFormatY10V10U10_444SemiPlanar_ER: 108
      cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER: 109
      cudaEglColorFormatY12V12U12_420SemiPlanar_ER: 110
      cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER: 111
      cudaEglColorFormatY12V12U12_444SemiPlanar_ER: 112
      cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER: 113
      cudaEglColorFormatUYVY709: 114
      cudaEglColorFormatUYVY709_ER: 115
      cudaEglColorFormatUYVY2020: 116
constants:
  CUDART_VERSION: 12090
  cudaHostAllocDefault: 0
  cudaHostAllocPortable: 1
  cudaHostAllocMapped: 2
  cudaHostAllocWriteCombined: 4
  cudaHostRegisterDefault: 0
  cudaHostRegisterPortable: 1
  cudaHostRegisterMapped: 2
  cudaHostRegisterIoMemory: 4
  cudaHostRegisterReadOnly: 8
  cudaPeerAccessDefault: 0
  cudaStreamDefault: 0
  cudaStreamNonBlocking: 1
  cudaStreamLegacy: 1
  cudaStreamPerThread: 2
  cudaEventDefault: 0
  cudaEventBlockingSync: 1
  cudaEventDisableTiming: 2
  cudaEventInterprocess: 4
  cudaEventRecordDefault: 0
  cudaEventRecordExternal: 1
  cudaEventWaitDefault: 0
  cudaEventWaitExternal: 1
  cudaDeviceScheduleAuto: 0
  cudaDeviceScheduleSpin: 1
  cudaDeviceScheduleYield: 2
  cudaDeviceScheduleBlockingSync: 4
  cudaDeviceBlockingSync: 4
  cudaDeviceScheduleMask: 7
  cudaDeviceMapHost: 8
  cudaDeviceLmemResizeToMax: 16
  cudaDeviceSyncMemops: 128
  cudaDeviceMask: 255
  cudaArrayDefault: 0
  cudaArrayLayered: 1
  cudaArraySurfaceLoadStore: 2
  cudaArrayCubemap: 4
  cudaArrayTextureGather: 8
  cudaArrayColorAttachment: 32
  cudaArraySparse: 64
  cudaArrayDeferredMapping: 128
  cudaIpcMemLazyEnablePeerAccess: 1
  cudaMemAttachGlobal: 1
  cudaMemAttachHost: 2
  cudaMemAttachSingle: 4
  cudaOccupancyDefault: 0
  cudaOccupancyDisableCachingOverride: 1
  cudaCpuDeviceId: -1
  cudaInvalidDeviceId: -2
  cudaInitDeviceFlagsAreValid: 1
  cudaCooperativeLaunchMultiDeviceNoPreSync: 1
  cudaCooperativeLaunchMultiDeviceNoPostSync: 2
  cudaArraySparsePropertiesSingleMipTail: 1
  cudaMemPoolCreateUsageHwDecompress: 2
  CUDA_IPC_HANDLE_SIZE: 64
  cudaExternalMemoryDedicated: 1
  cudaExternalSemaphoreSignalSkipNvSciBufMemSync: 1
  cudaExternalSemaphoreWaitSkipNvSciBufMemSync: 2
  cudaNvSciSyncAttrSignal: 1
  cudaNvSciSyncAttrWait: 2
  cudaGraphKernelNodePortDefault: 0
  cudaGraphKernelNodePortProgrammatic: 1
  cudaGraphKernelNodePortLaunchCompletion: 2
  cudaStreamAttributeAccessPolicyWindow: 1
  cudaStreamAttributeSynchronizationPolicy: 3
  cudaStreamAttributeMemSyncDomainMap: 9
  cudaStreamAttributeMemSyncDomain: 10
  cudaStreamAttributePriority: 8
  cudaKernelNodeAttributeAccessPolicyWindow: 1
  cudaKernelNodeAttributeCooperative: 2
  cudaKernelNodeAttributePriority: 8
  cudaKernelNodeAttributeClusterDimension: 4
  cudaKernelNodeAttributeClusterSchedulingPolicyPreference: 5
  cudaKernelNodeAttributeMemSyncDomainMap: 9
  cudaKernelNodeAttributeMemSyncDomain: 10
  cudaKernelNodeAttributePreferredSharedMemoryCarveout: 14
  cudaKernelNodeAttributeDeviceUpdatableKernelNode: 13
  cudaSurfaceType1D: 1
  cudaSurfaceType2D: 2
  cudaSurfaceType3D: 3
  cudaSurfaceTypeCubemap: 12
  cudaSurfaceType1DLayered: 241
  cudaSurfaceType2DLayered: 242
  cudaSurfaceTypeCubemapLayered: 252
  cudaTextureType1D: 1
  cudaTextureType2D: 2
  cudaTextureType3D: 3
  cudaTextureTypeCubemap: 12
  cudaTextureType1DLayered: 241
  cudaTextureType2DLayered: 242
  cudaTextureTypeCubemapLayered: 252
  CUDA_EGL_MAX_PLANES: 3
typedefs:
  cudaArray_t: struct cudaArray *
  cudaArray_const_t: const struct cudaArray *
  cudaMipmappedArray_t: struct cudaMipmappedArray *
  cudaMipmappedArray_const_t: const struct cudaMipmappedArray *
  cudaHostFn_t: void (*)(void *)
  CUuuid: struct CUuuid_st
  cudaUUID_t: struct CUuuid_st
  cudaIpcEventHandle_t: struct cudaIpcEventHandle_st
  cudaIpcMemHandle_t: struct cudaIpcMemHandle_st
  cudaMemFabricHandle_t: struct cudaMemFabricHandle_st
  cudaStream_t: struct CUstream_st *
  cudaEvent_t: struct CUevent_st *
  cudaGraphicsResource_t: struct cudaGraphicsResource *
  cudaExternalMemory_t: struct CUexternalMemory_st *
  cudaExternalSemaphore_t: struct CUexternalSemaphore_st *
  cudaGraph_t: struct CUgraph_st *
  cudaGraphNode_t: struct CUgraphNode_st *
  cudaUserObject_t: struct CUuserObject_st *
  cudaGraphConditionalHandle: unsigned long long
  cudaFunction_t: struct CUfunc_st *
  cudaKernel_t: struct CUkern_st *
  cudaLibrary_t: struct CUlib_st *
  cudaMemPool_t: struct CUmemPoolHandle_st *
  dim3: struct dim3
  cudaGraphEdgeData: struct cudaGraphEdgeData_st
  cudaGraphExec_t: struct CUgraphExec_st *
  cudaGraphInstantiateParams: struct cudaGraphInstantiateParams_st
  cudaGraphExecUpdateResultInfo: struct cudaGraphExecUpdateResultInfo_st
  cudaGraphDeviceNode_t: struct CUgraphDeviceUpdatableNode_st *
  cudaLaunchMemSyncDomainMap: struct cudaLaunchMemSyncDomainMap_st
  cudaLaunchAttributeValue: union cudaLaunchAttributeValue
  cudaLaunchAttribute: struct cudaLaunchAttribute_st
  cudaLaunchConfig_t: struct cudaLaunchConfig_st
  cudaAsyncCallbackHandle_t: struct cudaAsyncCallbackEntry *
  cudaAsyncNotificationInfo_t: struct cudaAsyncNotificationInfo
  cudaAsyncCallback: void (*)(cudaAsyncNotificationInfo_t *, void *, cudaAsyncCallbackHandle_t)
  cudaSurfaceObject_t: unsigned long long
  cudaTextureObject_t: unsigned long long
  cudaStreamCallback_t: void (*)(cudaStream_t, cudaError_t, void *)
  GLenum: unsigned int
  GLuint: unsigned int
  cudaEglPlaneDesc: struct cudaEglPlaneDesc_st
  cudaEglFrame: struct cudaEglFrame_st
  cudaEglStreamConnection: struct CUeglStreamConnection_st *
  EGLImageKHR: void *
  EGLStreamKHR: void *
  EGLint: int
  EGLSyncKHR: void *
  VdpDevice: uint32_t
  VdpGetProcAddress: int (VdpDevice, uint32_t, void **)
  VdpVideoSurface: uint32_t
  VdpOutputSurface: uint32_t
  cudaStreamAttrValue: cudaLaunchAttributeValue
  cudaKernelNodeAttrValue: cudaLaunchAttributeValue
structs:
  cudaChannelFormatDesc:
    size: 20
    alignment: 4
    fields:
      x: {offset: 0, type: int}
      y: {offset: 4, type: int}
      z: {offset: 8, type: int}
      w: {offset: 12, type: int}
      f: {offset: 16, type: enum cudaChannelFormatKind}
  cudaArraySparseProperties_tileExtent:
    nameless: true
    size: 12
    alignment: 4
    fields:
      width: {offset: 0, type: unsigned int}
      height: {offset: 4, type: unsigned int}
      depth: {offset: 8, type: unsigned int}
  cudaArraySparseProperties:
    size: 48
    alignment: 8
    fields:
      tileExtent: {offset: 0, type: struct cudaArraySparseProperties_tileExtent}
      miptailFirstLevel: {offset: 12, type: unsigned int}
      miptailSize: {offset: 16, type: unsigned long long}
      flags: {offset: 24, type: unsigned int}
      reserved: {offset: 28, type: 'unsigned int[4]'}
  cudaArrayMemoryRequirements:
    size: 32
    alignment: 8
    fields:
      size: {offset: 0, type: size_t}
      alignment: {offset: 8, type: size_t}
      reserved: {offset: 16, type: 'unsigned int[4]'}
  cudaPitchedPtr:
    size: 32
    alignment: 8
    fields:
      ptr: {offset: 0, type: void *}
      pitch: {offset: 8, type: size_t}
      xsize: {offset: 16, type: size_t}
      ysize: {offset: 24, type: size_t}
  cudaExtent:
    size: 24
    alignment: 8
    fields:
      width: {offset: 0, type: size_t}
      height: {offset: 8, type: size_t}
      depth: {offset: 16, type: size_t}
  cudaPos:
    size: 24
    alignment: 8
    fields:
      x: {offset: 0, type: size_t}
      y: {offset: 8, type: size_t}
      z: {offset: 16, type: size_t}
  cudaMemcpy3DParms:
    size: 160
    alignment: 8
    fields:
      srcArray: {offset: 0, type: cudaArray_t}
      srcPos: {offset: 8, type: struct cudaPos}
      srcPtr: {offset: 32, type: struct cudaPitchedPtr}
      dstArray: {offset: 64, type: cudaArray_t}
      dstPos: {offset: 72, type: struct cudaPos}
      dstPtr: {offset: 96, type: struct cudaPitchedPtr}
      extent: {offset: 128, type: struct cudaExtent}
      kind: {offset: 152, type: enum cudaMemcpyKind}
  cudaMemcpyNodeParams:
    size: 176
    alignment: 8
    fields:
      flags: {offset: 0, type: int}
      reserved: {offset: 4, type: 'int[3]'}
      copyParams: {offset: 16, type: struct cudaMemcpy3DParms}
  cudaMemcpy3DPeerParms:
    size: 168
    alignment: 8
    fields:
      srcArray: {offset: 0, type: cudaArray_t}
      srcPos: {offset: 8, type: struct cudaPos}
      srcPtr: {offset: 32, type: struct cudaPitchedPtr}
      srcDevice: {offset: 64, type: int}
      dstArray: {offset: 72, type: cudaArray_t}
      dstPos: {offset: 80, type: struct cudaPos}
      dstPtr: {offset: 104, type: struct cudaPitchedPtr}
      dstDevice: {offset: 136, type: int}
      extent: {offset: 144, type: struct cudaExtent}
  cudaMemsetParams:
    size: 40
    alignment: 8
    fields:
      dst: {offset: 0, type: void *}
      pitch: {offset: 8, type: size_t}
      value: {offset: 16, type: unsigned int}
      elementSize: {offset: 20, type: unsigned int}
      width: {offset: 24, type: size_t}
      height: {offset: 32, type: size_t}
  cudaMemsetParamsV2:
    size: 40
    alignment: 8
    fields:
      dst: {offset: 0, type: void *}
      pitch: {offset: 8, type: size_t}
      value: {offset: 16, type: unsigned int}
      elementSize: {offset: 20, type: unsigned int}
      width: {offset: 24, type: size_t}
      height: {offset: 32, type: size_t}
  cudaAccessPolicyWindow:
    size: 32
    alignment: 8
    fields:
      base_ptr: {offset: 0, type: void *}
      num_bytes: {offset: 8, type: size_t}
      hitRatio: {offset: 16, type: float}
      hitProp: {offset: 20, type: enum cudaAccessProperty}
      missProp: {offset: 24, type: enum cudaAccessProperty}
  cudaHostNodeParams:
    size: 16
    alignment: 8
    fields:
      fn: {offset: 0, type: cudaHostFn_t}
      userData: {offset: 8, type: void *}
  cudaHostNodeParamsV2:
    size: 16
    alignment: 8
    fields:
      fn: {offset: 0, type: cudaHostFn_t}
      userData: {offset: 8, type: void *}
  cudaResourceDesc_res_array:
    nameless: true
    size: 8
    alignment: 8
    fields:
      array: {offset: 0, type: cudaArray_t}
  cudaResourceDesc_res_mipmap:
    nameless: true
    size: 8
    alignment: 8
    fields:
      mipmap: {offset: 0, type: cudaMipmappedArray_t}
  cudaResourceDesc_res_linear:
    nameless: true
    size: 40
    alignment: 8
    fields:
      devPtr: {offset: 0, type: void *}
      desc: {offset: 8, type: struct cudaChannelFormatDesc}
      sizeInBytes: {offset: 32, type: size_t}
  cudaResourceDesc_res_pitch2D:
    nameless: true
    size: 56
    alignment: 8
    fields:
      devPtr: {offset: 0, type: void *}
      desc: {offset: 8, type: struct cudaChannelFormatDesc}
      width: {offset: 32, type: size_t}
      height: {offset: 40, type: size_t}
      pitchInBytes: {offset: 48, type: size_t}
  cudaResourceDesc_res:
    union: true
    nameless: true
    size: 56
    alignment: 8
    fields:
      array: {offset: 0, type: struct cudaResourceDesc_res_array}
      mipmap: {offset: 0, type: struct cudaResourceDesc_res_mipmap}
      linear: {offset: 0, type: struct cudaResourceDesc_res_linear}
      pitch2D: {offset: 0, type: struct cudaResourceDesc_res_pitch2D}
  cudaResourceDesc:
    size: 64
    alignment: 8
    fields:
      resType: {offset: 0, type: enum cudaResourceType}
      res: {offset: 8, type: union cudaResourceDesc_res}
  cudaResourceViewDesc:
    size: 48
    alignment: 8
    fields:
      format: {offset: 0, type: enum cudaResourceViewFormat}
      width: {offset: 8, type: size_t}
      height: {offset: 16, type: size_t}
      depth: {offset: 24, type: size_t}
      firstMipmapLevel: {offset: 32, type: unsigned int}
      lastMipmapLevel: {offset: 36, type: unsigned int}
      firstLayer: {offset: 40, type: unsigned int}
      lastLayer: {offset: 44, type: unsigned int}
  cudaPointerAttributes:
    size: 24
    alignment: 8
    fields:
      type: {offset: 0, type: enum cudaMemoryType}
      device: {offset: 4, type: int}
      devicePointer: {offset: 8, type: void *}
      hostPointer: {offset: 16, type: void *}
  cudaFuncAttributes:
    size: 144
    alignment: 8
    fields:
      sharedSizeBytes: {offset: 0, type: size_t}
      constSizeBytes: {offset: 8, type: size_t}
      localSizeBytes: {offset: 16, type: size_t}
      maxThreadsPerBlock: {offset: 24, type: int}
      numRegs: {offset: 28, type: int}
      ptxVersion: {offset: 32, type: int}
      binaryVersion: {offset: 36, type: int}
      cacheModeCA: {offset: 40, type: int}
      maxDynamicSharedSizeBytes: {offset: 44, type: int}
      preferredShmemCarveout: {offset: 48, type: int}
      clusterDimMustBeSet: {offset: 52, type: int}
      requiredClusterWidth: {offset: 56, type: int}
      requiredClusterHeight: {offset: 60, type: int}
      requiredClusterDepth: {offset: 64, type: int}
      clusterSchedulingPolicyPreference: {offset: 68, type: int}
      nonPortableClusterSizeAllowed: {offset: 72, type: int}
      reserved: {offset: 76, type: 'int[16]'}
  cudaMemLocation:
    size: 8
    alignment: 4
    fields:
      type: {offset: 0, type: enum cudaMemLocationType}
      id: {offset: 4, type: int}
  cudaMemAccessDesc:
    size: 12
    alignment: 4
    fields:
      location: {offset: 0, type: struct cudaMemLocation}
      flags: {offset: 8, type: enum cudaMemAccessFlags}
  cudaMemPoolProps:
    size: 88
    alignment: 8
    fields:
      allocType: {offset: 0, type: enum cudaMemAllocationType}
      handleTypes: {offset: 4, type: enum cudaMemAllocationHandleType}
      location: {offset: 8, type: struct cudaMemLocation}
      win32SecurityAttributes: {offset: 16, type: void *}
      maxSize: {offset: 24, type: size_t}
      usage: {offset: 32, type: unsigned short}
      reserved: {offset: 34, type: 'unsigned char[54]'}
  cudaMemPoolPtrExportData:
    size: 64
    alignment: 1
    fields:
      reserved: {offset: 0, type: 'unsigned char[64]'}
  cudaMemAllocNodeParams:
    size: 120
    alignment: 8
    fields:
      poolProps: {offset: 0, type: struct cudaMemPoolProps}
      accessDescs: {offset: 88, type: const struct cudaMemAccessDesc *}
      accessDescCount: {offset: 96, type: size_t}
      bytesize: {offset: 104, type: size_t}
      dptr: {offset: 112, type: void *}
  cudaMemAllocNodeParamsV2:
    size: 120
    alignment: 8
    fields:
      poolProps: {offset: 0, type: struct cudaMemPoolProps}
      accessDescs: {offset: 88, type: const struct cudaMemAccessDesc *}
      accessDescCount: {offset: 96, type: size_t}
      bytesize: {offset: 104, type: size_t}
      dptr: {offset: 112, type: void *}
  cudaMemFreeNodeParams:
    size: 8
    alignment: 8
    fields:
      dptr: {offset: 0, type: void *}
  cudaMemcpyAttributes:
    size: 24
    alignment: 4
    fields:
      srcAccessOrder: {offset: 0, type: enum cudaMemcpySrcAccessOrder}
      srcLocHint: {offset: 4, type: struct cudaMemLocation}
      dstLocHint: {offset: 12, type: struct cudaMemLocation}
      flags: {offset: 20, type: unsigned int}
  cudaOffset3D:
    size: 24
    alignment: 8
    fields:
      x: {offset: 0, type: size_t}
      y: {offset: 8, type: size_t}
      z: {offset: 16, type: size_t}
  cudaMemcpy3DOperand_op_ptr:
    nameless: true
    size: 32
    alignment: 8
    fields:
      ptr: {offset: 0, type: void *}
      rowLength: {offset: 8, type: size_t}
      layerHeight: {offset: 16, type: size_t}
      locHint: {offset: 24, type: struct cudaMemLocation}
  cudaMemcpy3DOperand_op_array:
    nameless: true
    size: 32
    alignment: 8
    fields:
      array: {offset: 0, type: cudaArray_t}
      offset: {offset: 8, type: struct cudaOffset3D}
  cudaMemcpy3DOperand_op:
    union: true
    nameless: true
    size: 32
    alignment: 8
    fields:
      ptr: {offset: 0, type: struct cudaMemcpy3DOperand_op_ptr}
      array: {offset: 0, type: struct cudaMemcpy3DOperand_op_array}
  cudaMemcpy3DOperand:
    size: 40
    alignment: 8
    fields:
      type: {offset: 0, type: enum cudaMemcpy3DOperandType}
      op: {offset: 8, type: union cudaMemcpy3DOperand_op}
  cudaMemcpy3DBatchOp:
    size: 112
    alignment: 8
    fields:
      src: {offset: 0, type: struct cudaMemcpy3DOperand}
      dst: {offset: 40, type: struct cudaMemcpy3DOperand}
      extent: {offset: 80, type: struct cudaExtent}
      srcAccessOrder: {offset: 104, type: enum cudaMemcpySrcAccessOrder}
      flags: {offset: 108, type: unsigned int}
  CUuuid_st:
    size: 16
    alignment: 1
    fields:
      bytes: {offset: 0, type: 'char[16]'}
  cudaDeviceProp:
    size: 1032
    alignment: 8
    fields:
      name: {offset: 0, type: 'char[256]'}
      uuid: {offset: 256, type: cudaUUID_t}
      luid: {offset: 272, type: 'char[8]'}
      luidDeviceNodeMask: {offset: 280, type: unsigned int}
      totalGlobalMem: {offset: 288, type: size_t}
      sharedMemPerBlock: {offset: 296, type: size_t}
      regsPerBlock: {offset: 304, type: int}
      warpSize: {offset: 308, type: int}
      memPitch: {offset: 312, type: size_t}
      maxThreadsPerBlock: {offset: 320, type: int}
      maxThreadsDim: {offset: 324, type: 'int[3]'}
      maxGridSize: {offset: 336, type: 'int[3]'}
      clockRate: {offset: 348, type: int}
      totalConstMem: {offset: 352, type: size_t}
      major: {offset: 360, type: int}
      minor: {offset: 364, type: int}
      textureAlignment: {offset: 368, type: size_t}
      texturePitchAlignment: {offset: 376, type: size_t}
      deviceOverlap: {offset: 384, type: int}
      multiProcessorCount: {offset: 388, type: int}
      kernelExecTimeoutEnabled: {offset: 392, type: int}
      integrated: {offset: 396, type: int}
      canMapHostMemory: {offset: 400, type: int}
      computeMode: {offset: 404, type: int}
      maxTexture1D: {offset: 408, type: int}
      maxTexture1DMipmap: {offset: 412, type: int}
      maxTexture1DLinear: {offset: 416, type: int}
      maxTexture2D: {offset: 420, type: 'int[2]'}
      maxTexture2DMipmap: {offset: 428, type: 'int[2]'}
      maxTexture2DLinear: {offset: 436, type: 'int[3]'}
      maxTexture2DGather: {offset: 448, type: 'int[2]'}
      maxTexture3D: {offset: 456, type: 'int[3]'}
      maxTexture3DAlt: {offset: 468, type: 'int[3]'}
      maxTextureCubemap: {offset: 480, type: int}
      maxTexture1DLayered: {offset: 484, type: 'int[2]'}
      maxTexture2DLayered: {offset: 492, type: 'int[3]'}
      maxTextureCubemapLayered: {offset: 504, type: 'int[2]'}
      maxSurface1D: {offset: 512, type: int}
      maxSurface2D: {offset: 516, type: 'int[2]'}
      maxSurface3D: {offset: 524, type: 'int[3]'}
      maxSurface1DLayered: {offset: 536, type: 'int[2]'}
      maxSurface2DLayered: {offset: 544, type: 'int[3]'}
      maxSurfaceCubemap: {offset: 556, type: int}
      maxSurfaceCubemapLayered: {offset: 560, type: 'int[2]'}
      surfaceAlignment: {offset: 568, type: size_t}
      concurrentKernels: {offset: 576, type: int}
      ECCEnabled: {offset: 580, type: int}
      pciBusID: {offset: 584, type: int}
      pciDeviceID: {offset: 588, type: int}
      pciDomainID: {offset: 592, type: int}
      tccDriver: {offset: 596, type: int}
      asyncEngineCount: {offset: 600, type: int}
      unifiedAddressing: {offset: 604, type: int}
      memoryClockRate: {offset: 608, type: int}
      memoryBusWidth: {offset: 612, type: int}
      l2CacheSize: {offset: 616, type: int}
      persistingL2CacheMaxSize: {offset: 620, type: int}
      maxThreadsPerMultiProcessor: {offset: 624, type: int}
      streamPrioritiesSupported: {offset: 628, type: int}
      globalL1CacheSupported: {offset: 632, type: int}
      localL1CacheSupported: {offset: 636, type: int}
      sharedMemPerMultiprocessor: {offset: 640, type: size_t}
      regsPerMultiprocessor: {offset: 648, type: int}
      managedMemory: {offset: 652, type: int}
      isMultiGpuBoard: {offset: 656, type: int}
      multiGpuBoardGroupID: {offset: 660, type: int}
      hostNativeAtomicSupported: {offset: 664, type: int}
      singleToDoublePrecisionPerfRatio: {offset: 668, type: int}
      pageableMemoryAccess: {offset: 672, type: int}
      concurrentManagedAccess: {offset: 676, type: int}
      computePreemptionSupported: {offset: 680, type: int}
      canUseHostPointerForRegisteredMem: {offset: 684, type: int}
      cooperativeLaunch: {offset: 688, type: int}
      cooperativeMultiDeviceLaunch: {offset: 692, type: int}
      sharedMemPerBlockOptin: {offset: 696, type: size_t}
      pageableMemoryAccessUsesHostPageTables: {offset: 704, type: int}
      directManagedMemAccessFromHost: {offset: 708, type: int}
      maxBlocksPerMultiProcessor: {offset: 712, type: int}
      accessPolicyMaxWindowSize: {offset: 716, type: int}
      reservedSharedMemPerBlock: {offset: 720, type: size_t}
      hostRegisterSupported: {offset: 728, type: int}
      sparseCudaArraySupported: {offset: 732, type: int}
      hostRegisterReadOnlySupported: {offset: 736, type: int}
      timelineSemaphoreInteropSupported: {offset: 740, type: int}
      memoryPoolsSupported: {offset: 744, type: int}
      gpuDirectRDMASupported: {offset: 748, type: int}
      gpuDirectRDMAFlushWritesOptions: {offset: 752, type: unsigned int}
      gpuDirectRDMAWritesOrdering: {offset: 756, type: int}
      memoryPoolSupportedHandleTypes: {offset: 760, type: unsigned int}
      deferredMappingCudaArraySupported: {offset: 764, type: int}
      ipcEventSupported: {offset: 768, type: int}
      clusterLaunch: {offset: 772, type: int}
      unifiedFunctionPointers: {offset: 776, type: int}
      reserved: {offset: 780, type: 'int[63]'}
  cudaIpcEventHandle_st:
    size: 64
    alignment: 1
    fields:
      reserved: {offset: 0, type: 'char[64]'}
  cudaIpcMemHandle_st:
    size: 64
    alignment: 1
    fields:
      reserved: {offset: 0, type: 'char[64]'}
  cudaMemFabricHandle_st:
    size: 64
    alignment: 1
    fields:
      reserved: {offset: 0, type: 'char[64]'}
  cudaExternalMemoryHandleDesc_handle_win32:
    nameless: true
    size: 16
    alignment: 8
    fields:
      handle: {offset: 0, type: void *}
      name: {offset: 8, type: const void *}
  cudaExternalMemoryHandleDesc_handle:
    union: true
    nameless: true
    size: 16
    alignment: 8
    fields:
      fd: {offset: 0, type: int}
      win32: {offset: 0, type: struct cudaExternalMemoryHandleDesc_handle_win32}
      nvSciBufObject: {offset: 0, type: const void *}
  cudaExternalMemoryHandleDesc:
    size: 40
    alignment: 8
    fields:
      type: {offset: 0, type: enum cudaExternalMemoryHandleType}
      handle: {offset: 8, type: union cudaExternalMemoryHandleDesc_handle}
      size: {offset: 24, type: unsigned long long}
      flags: {offset: 32, type: unsigned int}
  cudaExternalMemoryBufferDesc:
    size: 24
    alignment: 8
    fields:
      offset: {offset: 0, type: unsigned long long}
      size: {offset: 8, type: unsigned long long}
      flags: {offset: 16, type: unsigned int}
  cudaExternalMemoryMipmappedArrayDesc:
    size: 64
    alignment: 8
    fields:
      offset: {offset: 0, type: unsigned long long}
      formatDesc: {offset: 8, type: struct cudaChannelFormatDesc}
      extent: {offset: 32, type: struct cudaExtent}
      flags: {offset: 56, type: unsigned int}
      numLevels: {offset: 60, type: unsigned int}
  cudaExternalSemaphoreHandleDesc_handle_win32:
    nameless: true
    size: 16
    alignment: 8
    fields:
      handle: {offset: 0, type: void *}
      name: {offset: 8, type: const void *}
  cudaExternalSemaphoreHandleDesc_handle:
    union: true
    nameless: true
    size: 16
    alignment: 8
    fields:
      fd: {offset: 0, type: int}
      win32: {offset: 0, type: struct cudaExternalSemaphoreHandleDesc_handle_win32}
      nvSciSyncObj: {offset: 0, type: const void *}
  cudaExternalSemaphoreHandleDesc:
    size: 32
    alignment: 8
    fields:
      type: {offset: 0, type: enum cudaExternalSemaphoreHandleType}
      handle: {offset: 8, type: union cudaExternalSemaphoreHandleDesc_handle}
      flags: {offset: 24, type: unsigned int}
  cudaExternalSemaphoreSignalParams_v1_params_fence:
    nameless: true
    size: 8
    alignment: 8
    fields:
      value: {offset: 0, type: unsigned long long}
  cudaExternalSemaphoreSignalParams_v1_params_nvSciSync:
    union: true
    nameless: true
    size: 8
    alignment: 8
    fields:
      fence: {offset: 0, type: void *}
      reserved: {offset: 0, type: unsigned long long}
  cudaExternalSemaphoreSignalParams_v1_params_keyedMutex:
    nameless: true
    size: 8
    alignment: 8
    fields:
      key: {offset: 0, type: unsigned long long}
  cudaExternalSemaphoreSignalParams_v1_params:
    nameless: true
    size: 24
    alignment: 8
    fields:
      fence: {offset: 0, type: struct cudaExternalSemaphoreSignalParams_v1_params_fence}
      nvSciSync: {offset: 8, type: union cudaExternalSemaphoreSignalParams_v1_params_nvSciSync}
      keyedMutex: {offset: 16, type: struct cudaExternalSemaphoreSignalParams_v1_params_keyedMutex}
  cudaExternalSemaphoreSignalParams_v1:
    size: 32
    alignment: 8
    fields:
      params: {offset: 0, type: struct cudaExternalSemaphoreSignalParams_v1_params}
      flags: {offset: 24, type: unsigned int}
  cudaExternalSemaphoreWaitParams_v1_params_fence:
    nameless: true
    size: 8
    alignment: 8
    fields:
      value: {offset: 0, type: unsigned long long}
  cudaExternalSemaphoreWaitParams_v1_params_nvSciSync:
    union: true
    nameless: true
    size: 8
    alignment: 8
    fields:
      fence: {offset: 0, type: void *}
      reserved: {offset: 0, type: unsigned long long}
  cudaExternalSemaphoreWaitParams_v1_params_keyedMutex:
    nameless: true
    size: 16
    alignment: 8
    fields:
      key: {offset: 0, type: unsigned long long}
      timeoutMs: {offset: 8, type: unsigned int}
  cudaExternalSemaphoreWaitParams_v1_params:
    nameless: true
    size: 32
    alignment: 8
    fields:
      fence: {offset: 0, type: struct cudaExternalSemaphoreWaitParams_v1_params_fence}
      nvSciSync: {offset: 8, type: union cudaExternalSemaphoreWaitParams_v1_params_nvSciSync}
      keyedMutex: {offset: 16, type: struct cudaExternalSemaphoreWaitParams_v1_params_keyedMutex}
  cudaExternalSemaphoreWaitParams_v1:
    size: 40
    alignment: 8
    fields:
      params: {offset: 0, type: struct cudaExternalSemaphoreWaitParams_v1_params}
      flags: {offset: 32, type: unsigned int}
  cudaExternalSemaphoreSignalParams_params_fence:
    nameless: true
    size: 8
    alignment: 8
    fields:
      value: {offset: 0, type: unsigned long long}
  cudaExternalSemaphoreSignalParams_params_nvSciSync:
    union: true
    nameless: true
    size: 8
    alignment: 8
    fields:
      fence: {offset: 0, type: void *}
      reserved: {offset: 0, type: unsigned long long}
  cudaExternalSemaphoreSignalParams_params_keyedMutex:
    nameless: true
    size: 8
    alignment: 8
    fields:
      key: {offset: 0, type: unsigned long long}
  cudaExternalSemaphoreSignalParams_params:
    nameless: true
    size: 72
    alignment: 8
    fields:
      fence: {offset: 0, type: struct cudaExternalSemaphoreSignalParams_params_fence}
      nvSciSync: {offset: 8, type: union cudaExternalSemaphoreSignalParams_params_nvSciSync}
      keyedMutex: {offset: 16, type: struct cudaExternalSemaphoreSignalParams_params_keyedMutex}
      reserved: {offset: 24, type: 'unsigned int[12]'}
  cudaExternalSemaphoreSignalParams:
    size: 144
    alignment: 8
    fields:
      params: {offset: 0, type: struct cudaExternalSemaphoreSignalParams_params}
      flags: {offset: 72, type: unsigned int}
      reserved: {offset: 76, type: 'unsigned int[16]'}
  cudaExternalSemaphoreWaitParams_params_fence:
    nameless: true
    size: 8
    alignment: 8
    fields:
      value: {offset: 0, type: unsigned long long}
  cudaExternalSemaphoreWaitParams_params_nvSciSync:
    union: true
    nameless: true
    size: 8
    alignment: 8
    fields:
      fence: {offset: 0, type: void *}
      reserved: {offset: 0, type: unsigned long long}
  cudaExternalSemaphoreWaitParams_params_keyedMutex:
    nameless: true
    size: 16
    alignment: 8
    fields:
      key: {offset: 0, type: unsigned long long}
      timeoutMs: {offset: 8, type: unsigned int}
  cudaExternalSemaphoreWaitParams_params:
    nameless: true
    size: 72
    alignment: 8
    fields:
      fence: {offset: 0, type: struct cudaExternalSemaphoreWaitParams_params_fence}
      nvSciSync: {offset: 8, type: union cudaExternalSemaphoreWaitParams_params_nvSciSync}
      keyedMutex: {offset: 16, type: struct cudaExternalSemaphoreWaitParams_params_keyedMutex}
      reserved: {offset: 32, type: 'unsigned int[10]'}
  cudaExternalSemaphoreWaitParams:
    size: 144
    alignment: 8
    fields:
      params: {offset: 0, type: struct cudaExternalSemaphoreWaitParams_params}
      flags: {offset: 72, type: unsigned int}
      reserved: {offset: 76, type: 'unsigned int[16]'}
  cudalibraryHostUniversalFunctionAndDataTable:
    size: 32
    alignment: 8
    fields:
      functionTable: {offset: 0, type: void *}
      functionWindowSize: {offset: 8, type: size_t}
      dataTable: {offset: 16, type: void *}
      dataWindowSize: {offset: 24, type: size_t}
  dim3:
    size: 12
    alignment: 4
    fields:
      x: {offset: 0, type: unsigned int}
      y: {offset: 4, type: unsigned int}
      z: {offset: 8, type: unsigned int}
  cudaLaunchParams:
    size: 56
    alignment: 8
    fields:
      func: {offset: 0, type: void *}
      gridDim: {offset: 8, type: dim3}
      blockDim: {offset: 20, type: dim3}
      args: {offset: 32, type: void **}
      sharedMem: {offset: 40, type: size_t}
      stream: {offset: 48, type: cudaStream_t}
  cudaKernelNodeParams:
    size: 56
    alignment: 8
    fields:
      func: {offset: 0, type: void *}
      gridDim: {offset: 8, type: dim3}
      blockDim: {offset: 20, type: dim3}
      sharedMemBytes: {offset: 32, type: unsigned int}
      kernelParams: {offset: 40, type: void **}
      extra: {offset: 48, type: void **}
  cudaKernelNodeParamsV2:
    size: 56
    alignment: 8
    fields:
      func: {offset: 0, type: void *}
      gridDim: {offset: 8, type: dim3}
      blockDim: {offset: 20, type: dim3}
      sharedMemBytes: {offset: 32, type: unsigned int}
      kernelParams: {offset: 40, type: void **}
      extra: {offset: 48, type: void **}
  cudaExternalSemaphoreSignalNodeParams:
    size: 24
    alignment: 8
    fields:
      extSemArray: {offset: 0, type: cudaExternalSemaphore_t *}
      paramsArray: {offset: 8, type: const struct cudaExternalSemaphoreSignalParams *}
      numExtSems: {offset: 16, type: unsigned int}
  cudaExternalSemaphoreSignalNodeParamsV2:
    size: 24
    alignment: 8
    fields:
      extSemArray: {offset: 0, type: cudaExternalSemaphore_t *}
      paramsArray: {offset: 8, type: const struct cudaExternalSemaphoreSignalParams *}
      numExtSems: {offset: 16, type: unsigned int}
  cudaExternalSemaphoreWaitNodeParams:
    size: 24
    alignment: 8
    fields:
      extSemArray: {offset: 0, type: cudaExternalSemaphore_t *}
      paramsArray: {offset: 8, type: const struct cudaExternalSemaphoreWaitParams *}
      numExtSems: {offset: 16, type: unsigned int}
  cudaExternalSemaphoreWaitNodeParamsV2:
    size: 24
    alignment: 8
    fields:
      extSemArray: {offset: 0, type: cudaExternalSemaphore_t *}
      paramsArray: {offset: 8, type: const struct cudaExternalSemaphoreWaitParams *}
      numExtSems: {offset: 16, type: unsigned int}
  cudaConditionalNodeParams:
    size: 24
    alignment: 8
    fields:
      handle: {offset: 0, type: cudaGraphConditionalHandle}
      type: {offset: 8, type: enum cudaGraphConditionalNodeType}
      size: {offset: 12, type: unsigned int}
      phGraph_out: {offset: 16, type: cudaGraph_t *}
  cudaChildGraphNodeParams:
    size: 16
    alignment: 8
    fields:
      graph: {offset: 0, type: cudaGraph_t}
      ownership: {offset: 8, type: enum cudaGraphChildGraphNodeOwnership}
  cudaEventRecordNodeParams:
    size: 8
    alignment: 8
    fields:
      event: {offset: 0, type: cudaEvent_t}
  cudaEventWaitNodeParams:
    size: 8
    alignment: 8
    fields:
      event: {offset: 0, type: cudaEvent_t}
  cudaGraphNodeParams:
    size: 256
    alignment: 8
    fields:
      type: {offset: 0, type: enum cudaGraphNodeType}
      reserved0: {offset: 4, type: 'int[3]'}
      reserved1: {offset: 16, type: 'long long[29]'}
      kernel: {offset: 16, type: struct cudaKernelNodeParamsV2}
      memcpy: {offset: 16, type: struct cudaMemcpyNodeParams}
      memset: {offset: 16, type: struct cudaMemsetParamsV2}
      host: {offset: 16, type: struct cudaHostNodeParamsV2}
      graph: {offset: 16, type: struct cudaChildGraphNodeParams}
      eventWait: {offset: 16, type: struct cudaEventWaitNodeParams}
      eventRecord: {offset: 16, type: struct cudaEventRecordNodeParams}
      extSemSignal: {offset: 16, type: struct cudaExternalSemaphoreSignalNodeParamsV2}
      extSemWait: {offset: 16, type: struct cudaExternalSemaphoreWaitNodeParamsV2}
      alloc: {offset: 16, type: struct cudaMemAllocNodeParamsV2}
      free: {offset: 16, type: struct cudaMemFreeNodeParams}
      conditional: {offset: 16, type: struct cudaConditionalNodeParams}
      reserved2: {offset: 248, type: long long}
  cudaGraphEdgeData_st:
    size: 8
    alignment: 1
    fields:
      from_port: {offset: 0, type: unsigned char}
      to_port: {offset: 1, type: unsigned char}
      type: {offset: 2, type: unsigned char}
      reserved: {offset: 3, type: 'unsigned char[5]'}
  cudaGraphInstantiateParams_st:
    size: 32
    alignment: 8
    fields:
      flags: {offset: 0, type: unsigned long long}
      uploadStream: {offset: 8, type: cudaStream_t}
      errNode_out: {offset: 16, type: cudaGraphNode_t}
      result_out: {offset: 24, type: cudaGraphInstantiateResult}
  cudaGraphExecUpdateResultInfo_st:
    size: 24
    alignment: 8
    fields:
      result: {offset: 0, type: enum cudaGraphExecUpdateResult}
      errorNode: {offset: 8, type: cudaGraphNode_t}
      errorFromNode: {offset: 16, type: cudaGraphNode_t}
  cudaGraphKernelNodeUpdate_updateData_param:
    nameless: true
    size: 24
    alignment: 8
    fields:
      pValue: {offset: 0, type: const void *}
      offset: {offset: 8, type: size_t}
      size: {offset: 16, type: size_t}
  cudaGraphKernelNodeUpdate_updateData:
    union: true
    nameless: true
    size: 24
    alignment: 8
    fields:
      gridDim: {offset: 0, type: dim3}
      param: {offset: 0, type: struct cudaGraphKernelNodeUpdate_updateData_param}
      isEnabled: {offset: 0, type: unsigned int}
  cudaGraphKernelNodeUpdate:
    size: 40
    alignment: 8
    fields:
      node: {offset: 0, type: cudaGraphDeviceNode_t}
      field: {offset: 8, type: enum cudaGraphKernelNodeField}
      updateData: {offset: 16, type: union cudaGraphKernelNodeUpdate_updateData}
  cudaLaunchMemSyncDomainMap_st:
    size: 2
    alignment: 1
    fields:
      default_: {offset: 0, type: unsigned char}
      remote: {offset: 1, type: unsigned char}
  cudaLaunchAttributeValue_clusterDim:
    nameless: true
    size: 12
    alignment: 4
    fields:
      x: {offset: 0, type: unsigned int}
      y: {offset: 4, type: unsigned int}
      z: {offset: 8, type: unsigned int}
  cudaLaunchAttributeValue_programmaticEvent:
    nameless: true
    size: 16
    alignment: 8
    fields:
      event: {offset: 0, type: cudaEvent_t}
      flags: {offset: 8, type: int}
      triggerAtBlockStart: {offset: 12, type: int}
  cudaLaunchAttributeValue_preferredClusterDim:
    nameless: true
    size: 12
    alignment: 4
    fields:
      x: {offset: 0, type: unsigned int}
      y: {offset: 4, type: unsigned int}
      z: {offset: 8, type: unsigned int}
  cudaLaunchAttributeValue_launchCompletionEvent:
    nameless: true
    size: 16
    alignment: 8
    fields:
      event: {offset: 0, type: cudaEvent_t}
      flags: {offset: 8, type: int}
  cudaLaunchAttributeValue_deviceUpdatableKernelNode:
    nameless: true
    size: 16
    alignment: 8
    fields:
      deviceUpdatable: {offset: 0, type: int}
      devNode: {offset: 8, type: cudaGraphDeviceNode_t}
  cudaLaunchAttributeValue:
    union: true
    size: 64
    alignment: 8
    fields:
      pad: {offset: 0, type: 'char[64]'}
      accessPolicyWindow: {offset: 0, type: struct cudaAccessPolicyWindow}
      cooperative: {offset: 0, type: int}
      syncPolicy: {offset: 0, type: enum cudaSynchronizationPolicy}
      clusterDim: {offset: 0, type: struct cudaLaunchAttributeValue_clusterDim}
      clusterSchedulingPolicyPreference: {offset: 0, type: enum cudaClusterSchedulingPolicy}
      programmaticStreamSerializationAllowed: {offset: 0, type: int}
      programmaticEvent: {offset: 0, type: struct cudaLaunchAttributeValue_programmaticEvent}
      priority: {offset: 0, type: int}
      memSyncDomainMap: {offset: 0, type: cudaLaunchMemSyncDomainMap}
      memSyncDomain: {offset: 0, type: cudaLaunchMemSyncDomain}
      preferredClusterDim: {offset: 0, type: struct cudaLaunchAttributeValue_preferredClusterDim}
      launchCompletionEvent: {offset: 0, type: struct cudaLaunchAttributeValue_launchCompletionEvent}
      deviceUpdatableKernelNode: {offset: 0, type: struct cudaLaunchAttributeValue_deviceUpdatableKernelNode}
      sharedMemCarveout: {offset: 0, type: unsigned int}
  cudaLaunchAttribute_st:
    size: 72
    alignment: 8
    fields:
      id: {offset: 0, type: cudaLaunchAttributeID}
      pad: {offset: 4, type: 'char[4]'}
      val: {offset: 8, type: cudaLaunchAttributeValue}
  cudaLaunchConfig_st:
    size: 56
    alignment: 8
    fields:
      gridDim: {offset: 0, type: dim3}
      blockDim: {offset: 12, type: dim3}
      dynamicSmemBytes: {offset: 24, type: size_t}
      stream: {offset: 32, type: cudaStream_t}
      attrs: {offset: 40, type: cudaLaunchAttribute *}
      numAttrs: {offset: 48, type: unsigned int}
  cudaAsyncNotificationInfo_info_overBudget:
    nameless: true
    size: 8
    alignment: 8
    fields:
      bytesOverBudget: {offset: 0, type: unsigned long long}
  cudaAsyncNotificationInfo_info:
    union: true
    nameless: true
    size: 8
    alignment: 8
    fields:
      overBudget: {offset: 0, type: struct cudaAsyncNotificationInfo_info_overBudget}
  cudaAsyncNotificationInfo:
    size: 16
    alignment: 8
    fields:
      type: {offset: 0, type: cudaAsyncNotificationType}
      info: {offset: 8, type: union cudaAsyncNotificationInfo_info}
  cudaTextureDesc:
    size: 72
    alignment: 4
    fields:
      addressMode: {offset: 0, type: 'enum cudaTextureAddressMode[3]'}
      filterMode: {offset: 12, type: enum cudaTextureFilterMode}
      readMode: {offset: 16, type: enum cudaTextureReadMode}
      sRGB: {offset: 20, type: int}
      borderColor: {offset: 24, type: 'float[4]'}
      normalizedCoords: {offset: 40, type: int}
      maxAnisotropy: {offset: 44, type: unsigned int}
      mipmapFilterMode: {offset: 48, type: enum cudaTextureFilterMode}
      mipmapLevelBias: {offset: 52, type: float}
      minMipmapLevelClamp: {offset: 56, type: float}
      maxMipmapLevelClamp: {offset: 60, type: float}
      disableTrilinearOptimization: {offset: 64, type: int}
      seamlessCubemap: {offset: 68, type: int}
  cudaEglPlaneDesc_st:
    size: 56
    alignment: 4
    fields:
      width: {offset: 0, type: unsigned int}
      height: {offset: 4, type: unsigned int}
      depth: {offset: 8, type: unsigned int}
      pitch: {offset: 12, type: unsigned int}
      numChannels: {offset: 16, type: unsigned int}
      channelDesc: {offset: 20, type: struct cudaChannelFormatDesc}
      reserved: {offset: 40, type: 'unsigned int[4]'}
  cudaEglFrame_st_frame:
    union: true
    nameless: true
    size: 96
    alignment: 8
    fields:
      pArray: {offset: 0, type: 'cudaArray_t[3]'}
      pPitch: {offset: 0, type: 'struct cudaPitchedPtr[3]'}
  cudaEglFrame_st:
    size: 280
    alignment: 8
    fields:
      frame: {offset: 0, type: union cudaEglFrame_st_frame}
      planeDesc: {offset: 96, type: 'cudaEglPlaneDesc[3]'}
      planeCount: {offset: 264, type: unsigned int}
      frameType: {offset: 268, type: cudaEglFrameType}
      eglColorFormat: {offset: 272, type: cudaEglColorFormat}
functions:
  cudaDeviceReset:
    returns: cudaError_t
  cudaDeviceSynchronize:
    returns: cudaError_t
  cudaDeviceSetLimit:
    returns: cudaError_t
    params:
      limit: enum cudaLimit
      value: size_t
  cudaDeviceGetLimit:
    returns: cudaError_t
    params:
      pValue: size_t *
      limit: enum cudaLimit
  cudaDeviceGetTexture1DLinearMaxWidth:
    returns: cudaError_t
    params:
      maxWidthInElements: size_t *
      fmtDesc: const struct cudaChannelFormatDesc *
      device: int
  cudaDeviceGetCacheConfig:
    returns: cudaError_t
    params:
      pCacheConfig: enum cudaFuncCache *
  cudaDeviceGetStreamPriorityRange:
    returns: cudaError_t
    params:
      leastPriority: int *
      greatestPriority: int *
  cudaDeviceSetCacheConfig:
    returns: cudaError_t
    params:
      cacheConfig: enum cudaFuncCache
  cudaDeviceGetByPCIBusId:
    returns: cudaError_t
    params:
      device: int *
      pciBusId: const char *
  cudaDeviceGetPCIBusId:
    returns: cudaError_t
    params:
      pciBusId: char *
      len: int
      device: int
  cudaIpcGetEventHandle:
    returns: cudaError_t
    params:
      handle: cudaIpcEventHandle_t *
      event: cudaEvent_t
  cudaIpcOpenEventHandle:
    returns: cudaError_t
    params:
      event: cudaEvent_t *
      handle: cudaIpcEventHandle_t
  cudaIpcGetMemHandle:
    returns: cudaError_t
    params:
      handle: cudaIpcMemHandle_t *
      devPtr: void *
  cudaIpcOpenMemHandle:
    returns: cudaError_t
    params:
      devPtr: void **
      handle: cudaIpcMemHandle_t
      flags: unsigned int
  cudaIpcCloseMemHandle:
    returns: cudaError_t
    params:
      devPtr: void *
  cudaDeviceFlushGPUDirectRDMAWrites:
    returns: cudaError_t
    params:
      target: enum cudaFlushGPUDirectRDMAWritesTarget
      scope: enum cudaFlushGPUDirectRDMAWritesScope
  cudaDeviceRegisterAsyncNotification:
    returns: cudaError_t
    params:
      device: int
      callbackFunc: cudaAsyncCallback
      userData: void *
      callback: cudaAsyncCallbackHandle_t *
  cudaDeviceUnregisterAsyncNotification:
    returns: cudaError_t
    params:
      device: int
      callback: cudaAsyncCallbackHandle_t
  cudaDeviceGetSharedMemConfig:
    deprecated: true
    returns: cudaError_t
    params:
      pConfig: enum cudaSharedMemConfig *
  cudaDeviceSetSharedMemConfig:
    deprecated: true
    returns: cudaError_t
    params:
      config: enum cudaSharedMemConfig
  cudaThreadExit:
    deprecated: true
    returns: cudaError_t
  cudaThreadSynchronize:
    deprecated: true
    returns: cudaError_t
  cudaThreadSetLimit:
    deprecated: true
    returns: cudaError_t
    params:
      limit: enum cudaLimit
      value: size_t
  cudaThreadGetLimit:
    deprecated: true
    returns: cudaError_t
    params:
      pValue: size_t *
      limit: enum cudaLimit
  cudaThreadGetCacheConfig:
    deprecated: true
    returns: cudaError_t
    params:
      pCacheConfig: enum cudaFuncCache *
  cudaThreadSetCacheConfig:
    deprecated: true
    returns: cudaError_t
    params:
      cacheConfig: enum cudaFuncCache
  cudaGetLastError:
    returns: cudaError_t
  cudaPeekAtLastError:
    returns: cudaError_t
  cudaGetErrorName:
    returns: const char *
    params:
      error: cudaError_t
  cudaGetErrorString:
    returns: const char *
    params:
      error: cudaError_t
  cudaGetDeviceCount:
    returns: cudaError_t
    params:
      count: int *
  cudaGetDeviceProperties:
    symbol: cudaGetDeviceProperties_v2
    returns: cudaError_t
    params:
      prop: struct cudaDeviceProp *
      device: int
  cudaDeviceGetAttribute:
    returns: cudaError_t
    params:
      value: int *
      attr: enum cudaDeviceAttr
      device: int
  cudaDeviceGetDefaultMemPool:
    returns: cudaError_t
    params:
      memPool: cudaMemPool_t *
      device: int
  cudaDeviceSetMemPool:
    returns: cudaError_t
    params:
      device: int
      memPool: cudaMemPool_t
  cudaDeviceGetMemPool:
    returns: cudaError_t
    params:
      memPool: cudaMemPool_t *
      device: int
  cudaDeviceGetNvSciSyncAttributes:
    returns: cudaError_t
    params:
      nvSciSyncAttrList: void *
      device: int
      flags: int
  cudaDeviceGetP2PAttribute:
    returns: cudaError_t
    params:
      value: int *
      attr: enum cudaDeviceP2PAttr
      srcDevice: int
      dstDevice: int
  cudaChooseDevice:
    returns: cudaError_t
    params:
      device: int *
      prop: const struct cudaDeviceProp *
  cudaInitDevice:
    returns: cudaError_t
    params:
      device: int
      deviceFlags: unsigned int
      flags: unsigned int
  cudaSetDevice:
    returns: cudaError_t
    params:
      device: int
  cudaGetDevice:
    returns: cudaError_t
    params:
      device: int *
  cudaSetValidDevices:
    returns: cudaError_t
    params:
      device_arr: int *
      len: int
  cudaSetDeviceFlags:
    returns: cudaError_t
    params:
      flags: unsigned int
  cudaGetDeviceFlags:
    returns: cudaError_t
    params:
      flags: unsigned int *
  cudaStreamCreate:
    returns: cudaError_t
    params:
      pStream: cudaStream_t *
  cudaStreamCreateWithFlags:
    returns: cudaError_t
    params:
      pStream: cudaStream_t *
      flags: unsigned int
  cudaStreamCreateWithPriority:
    returns: cudaError_t
    params:
      pStream: cudaStream_t *
      flags: unsigned int
      priority: int
  cudaStreamGetPriority:
    per_thread_symbol: cudaStreamGetPriority_ptsz
    returns: cudaError_t
    params:
      hStream: cudaStream_t
      priority: int *
  cudaStreamGetFlags:
    per_thread_symbol: cudaStreamGetFlags_ptsz
    returns: cudaError_t
    params:
      hStream: cudaStream_t
      flags: unsigned int *
  cudaStreamGetId:
    per_thread_symbol: cudaStreamGetId_ptsz
    returns: cudaError_t
    params:
      hStream: cudaStream_t
      streamId: unsigned long long *
  cudaStreamGetDevice:
    per_thread_symbol: cudaStreamGetDevice_ptsz
    returns: cudaError_t
    params:
      hStream: cudaStream_t
      device: int *
  cudaCtxResetPersistingL2Cache:
    returns: cudaError_t
  cudaStreamCopyAttributes:
    per_thread_symbol: cudaStreamCopyAttributes_ptsz
    returns: cudaError_t
    params:
      dst: cudaStream_t
      src: cudaStream_t
  cudaStreamGetAttribute:
    per_thread_symbol: cudaStreamGetAttribute_ptsz
    returns: cudaError_t
    params:
      hStream: cudaStream_t
      attr: cudaLaunchAttributeID
      value_out: cudaLaunchAttributeValue *
  cudaStreamSetAttribute:
    per_thread_symbol: cudaStreamSetAttribute_ptsz
    returns: cudaError_t
    params:
      hStream: cudaStream_t
      attr: cudaLaunchAttributeID
      value: const cudaLaunchAttributeValue *
  cudaStreamDestroy:
    returns: cudaError_t
    params:
      stream: cudaStream_t
  cudaStreamWaitEvent:
    per_thread_symbol: cudaStreamWaitEvent_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      event: cudaEvent_t
      flags: unsigned int
  cudaStreamAddCallback:
    per_thread_symbol: cudaStreamAddCallback_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      callback: cudaStreamCallback_t
      userData: void *
      flags: unsigned int
  cudaStreamSynchronize:
    per_thread_symbol: cudaStreamSynchronize_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
  cudaStreamQuery:
    per_thread_symbol: cudaStreamQuery_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
  cudaStreamAttachMemAsync:
    per_thread_symbol: cudaStreamAttachMemAsync_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      devPtr: void *
      length: size_t
      flags: unsigned int
  cudaStreamBeginCapture:
    per_thread_symbol: cudaStreamBeginCapture_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      mode: enum cudaStreamCaptureMode
  cudaStreamBeginCaptureToGraph:
    per_thread_symbol: cudaStreamBeginCaptureToGraph_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      graph: cudaGraph_t
      dependencies: const cudaGraphNode_t *
      dependencyData: const cudaGraphEdgeData *
      numDependencies: size_t
      mode: enum cudaStreamCaptureMode
  cudaThreadExchangeStreamCaptureMode:
    returns: cudaError_t
    params:
      mode: enum cudaStreamCaptureMode *
  cudaStreamEndCapture:
    per_thread_symbol: cudaStreamEndCapture_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      pGraph: cudaGraph_t *
  cudaStreamIsCapturing:
    per_thread_symbol: cudaStreamIsCapturing_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      pCaptureStatus: enum cudaStreamCaptureStatus *
  cudaStreamGetCaptureInfo:
    symbol: cudaStreamGetCaptureInfo_v2
    per_thread_symbol: cudaStreamGetCaptureInfo_v2_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      captureStatus_out: enum cudaStreamCaptureStatus *
      id_out: unsigned long long *
      graph_out: cudaGraph_t *
      dependencies_out: const cudaGraphNode_t **
      numDependencies_out: size_t *
  cudaStreamGetCaptureInfo_v3:
    per_thread_symbol: cudaStreamGetCaptureInfo_v3_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      captureStatus_out: enum cudaStreamCaptureStatus *
      id_out: unsigned long long *
      graph_out: cudaGraph_t *
      dependencies_out: const cudaGraphNode_t **
      edgeData_out: const cudaGraphEdgeData **
      numDependencies_out: size_t *
  cudaStreamUpdateCaptureDependencies:
    per_thread_symbol: cudaStreamUpdateCaptureDependencies_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      dependencies: cudaGraphNode_t *
      numDependencies: size_t
      flags: unsigned int
  cudaStreamUpdateCaptureDependencies_v2:
    per_thread_symbol: cudaStreamUpdateCaptureDependencies_v2_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      dependencies: cudaGraphNode_t *
      dependencyData: const cudaGraphEdgeData *
      numDependencies: size_t
      flags: unsigned int
  cudaEventCreate:
    returns: cudaError_t
    params:
      event: cudaEvent_t *
  cudaEventCreateWithFlags:
    returns: cudaError_t
    params:
      event: cudaEvent_t *
      flags: unsigned int
  cudaEventRecord:
    per_thread_symbol: cudaEventRecord_ptsz
    returns: cudaError_t
    params:
      event: cudaEvent_t
      stream: cudaStream_t
  cudaEventRecordWithFlags:
    per_thread_symbol: cudaEventRecordWithFlags_ptsz
    returns: cudaError_t
    params:
      event: cudaEvent_t
      stream: cudaStream_t
      flags: unsigned int
  cudaEventQuery:
    returns: cudaError_t
    params:
      event: cudaEvent_t
  cudaEventSynchronize:
    returns: cudaError_t
    params:
      event: cudaEvent_t
  cudaEventDestroy:
    returns: cudaError_t
    params:
      event: cudaEvent_t
  cudaEventElapsedTime:
    returns: cudaError_t
    params:
      ms: float *
      start: cudaEvent_t
      end: cudaEvent_t
  cudaEventElapsedTime_v2:
    returns: cudaError_t
    params:
      ms: float *
      start: cudaEvent_t
      end: cudaEvent_t
  cudaImportExternalMemory:
    returns: cudaError_t
    params:
      extMem_out: cudaExternalMemory_t *
      memHandleDesc: const struct cudaExternalMemoryHandleDesc *
  cudaExternalMemoryGetMappedBuffer:
    returns: cudaError_t
    params:
      devPtr: void **
      extMem: cudaExternalMemory_t
      bufferDesc: const struct cudaExternalMemoryBufferDesc *
  cudaExternalMemoryGetMappedMipmappedArray:
    returns: cudaError_t
    params:
      mipmap: cudaMipmappedArray_t *
      extMem: cudaExternalMemory_t
      mipmapDesc: const struct cudaExternalMemoryMipmappedArrayDesc *
  cudaDestroyExternalMemory:
    returns: cudaError_t
    params:
      extMem: cudaExternalMemory_t
  cudaImportExternalSemaphore:
    returns: cudaError_t
    params:
      extSem_out: cudaExternalSemaphore_t *
      semHandleDesc: const struct cudaExternalSemaphoreHandleDesc *
  cudaSignalExternalSemaphoresAsync:
    symbol: cudaSignalExternalSemaphoresAsync_v2
    per_thread_symbol: cudaSignalExternalSemaphoresAsync_v2_ptsz
    returns: cudaError_t
    params:
      extSemArray: const cudaExternalSemaphore_t *
      paramsArray: const struct cudaExternalSemaphoreSignalParams *
      numExtSems: unsigned int
      stream: cudaStream_t
  cudaWaitExternalSemaphoresAsync:
    symbol: cudaWaitExternalSemaphoresAsync_v2
    per_thread_symbol: cudaWaitExternalSemaphoresAsync_v2_ptsz
    returns: cudaError_t
    params:
      extSemArray: const cudaExternalSemaphore_t *
      paramsArray: const struct cudaExternalSemaphoreWaitParams *
      numExtSems: unsigned int
      stream: cudaStream_t
  cudaDestroyExternalSemaphore:
    returns: cudaError_t
    params:
      extSem: cudaExternalSemaphore_t
  cudaLaunchKernel:
    per_thread_symbol: cudaLaunchKernel_ptsz
    returns: cudaError_t
    params:
      func: const void *
      gridDim: dim3
      blockDim: dim3
      args: void **
      sharedMem: size_t
      stream: cudaStream_t
  cudaLaunchKernelExC:
    per_thread_symbol: cudaLaunchKernelExC_ptsz
    returns: cudaError_t
    params:
      config: const cudaLaunchConfig_t *
      func: const void *
      args: void **
  cudaLaunchCooperativeKernel:
    per_thread_symbol: cudaLaunchCooperativeKernel_ptsz
    returns: cudaError_t
    params:
      func: const void *
      gridDim: dim3
      blockDim: dim3
      args: void **
      sharedMem: size_t
      stream: cudaStream_t
  cudaLaunchCooperativeKernelMultiDevice:
    deprecated: true
    returns: cudaError_t
    params:
      launchParamsList: struct cudaLaunchParams *
      numDevices: unsigned int
      flags: unsigned int
  cudaFuncSetCacheConfig:
    returns: cudaError_t
    params:
      func: const void *
      cacheConfig: enum cudaFuncCache
  cudaFuncGetAttributes:
    returns: cudaError_t
    params:
      attr: struct cudaFuncAttributes *
      func: const void *
  cudaFuncSetAttribute:
    returns: cudaError_t
    params:
      func: const void *
      attr: enum cudaFuncAttribute
      value: int
  cudaFuncGetName:
    returns: cudaError_t
    params:
      name: const char **
      func: const void *
  cudaFuncGetParamInfo:
    returns: cudaError_t
    params:
      func: const void *
      paramIndex: size_t
      paramOffset: size_t *
      paramSize: size_t *
  cudaSetDoubleForDevice:
    deprecated: true
    returns: cudaError_t
    params:
      d: double *
  cudaSetDoubleForHost:
    deprecated: true
    returns: cudaError_t
    params:
      d: double *
  cudaLaunchHostFunc:
    per_thread_symbol: cudaLaunchHostFunc_ptsz
    returns: cudaError_t
    params:
      stream: cudaStream_t
      fn: cudaHostFn_t
      userData: void *
  cudaFuncSetSharedMemConfig:
    deprecated: true
    returns: cudaError_t
    params:
      func: const void *
      config: enum cudaSharedMemConfig
  cudaOccupancyMaxActiveBlocksPerMultiprocessor:
    returns: cudaError_t
    params:
      numBlocks: int *
      func: const void *
      blockSize: int
      dynamicSMemSize: size_t
  cudaOccupancyAvailableDynamicSMemPerBlock:
    returns: cudaError_t
    params:
      dynamicSmemSize: size_t *
      func: const void *
      numBlocks: int
      blockSize: int
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
    returns: cudaError_t
    params:
      numBlocks: int *
      func: const void *
      blockSize: int
      dynamicSMemSize: size_t
      flags: unsigned int
  cudaOccupancyMaxPotentialClusterSize:
    returns: cudaError_t
    params:
      clusterSize: int *
      func: const void *
      launchConfig: const cudaLaunchConfig_t *
  cudaOccupancyMaxActiveClusters:
    returns: cudaError_t
    params:
      numClusters: int *
      func: const void *
      launchConfig: const cudaLaunchConfig_t *
  cudaMallocManaged:
    returns: cudaError_t
    params:
      devPtr: void **
      size: size_t
      flags: unsigned int
  cudaMalloc:
    returns: cudaError_t
    params:
      devPtr: void **
      size: size_t
  cudaMallocHost:
    returns: cudaError_t
    params:
      ptr: void **
      size: size_t
  cudaMallocPitch:
    returns: cudaError_t
    params:
      devPtr: void **
      pitch: size_t *
      width: size_t
      height: size_t
  cudaMallocArray:
    returns: cudaError_t
    params:
      array: cudaArray_t *
      desc: const struct cudaChannelFormatDesc *
      width: size_t
      height: size_t
      flags: unsigned int
  cudaFree:
    returns: cudaError_t
    params:
      devPtr: void *
  cudaFreeHost:
    returns: cudaError_t
    params:
      ptr: void *
  cudaFreeArray:
    returns: cudaError_t
    params:
      array: cudaArray_t
  cudaFreeMipmappedArray:
    returns: cudaError_t
    params:
      mipmappedArray: cudaMipmappedArray_t
  cudaHostAlloc:
    returns: cudaError_t
    params:
      pHost: void **
      size: size_t
      flags: unsigned int
  cudaHostRegister:
    returns: cudaError_t
    params:
      ptr: void *
      size: size_t
      flags: unsigned int
  cudaHostUnregister:
    returns: cudaError_t
    params:
      ptr: void *
  cudaHostGetDevicePointer:
    returns: cudaError_t
    params:
      pDevice: void **
      pHost: void *
      flags: unsigned int
  cudaHostGetFlags:
    returns: cudaError_t
    params:
      pFlags: unsigned int *
      pHost: void *
  cudaMalloc3D:
    returns: cudaError_t
    params:
      pitchedDevPtr: struct cudaPitchedPtr *
      extent: struct cudaExtent
  cudaMalloc3DArray:
    returns: cudaError_t
    params:
      array: cudaArray_t *
      desc: const struct cudaChannelFormatDesc *
      extent: struct cudaExtent
      flags: unsigned int
  cudaMallocMipmappedArray:
    returns: cudaError_t
    params:
      mipmappedArray: cudaMipmappedArray_t *
      desc: const struct cudaChannelFormatDesc *
      extent: struct cudaExtent
      numLevels: unsigned int
      flags: unsigned int
  cudaGetMipmappedArrayLevel:
    returns: cudaError_t
    params:
      levelArray: cudaArray_t *
      mipmappedArray: cudaMipmappedArray_const_t
      level: unsigned int
  cudaMemcpy3D:
    per_thread_symbol: cudaMemcpy3D_ptds
    returns: cudaError_t
    params:
      p: const struct cudaMemcpy3DParms *
  cudaMemcpy3DPeer:
    per_thread_symbol: cudaMemcpy3DPeer_ptds
    returns: cudaError_t
    params:
      p: const struct cudaMemcpy3DPeerParms *
  cudaMemcpy3DAsync:
    per_thread_symbol: cudaMemcpy3DAsync_ptsz
    returns: cudaError_t
    params:
      p: const struct cudaMemcpy3DParms *
      stream: cudaStream_t
  cudaMemcpy3DPeerAsync:
    per_thread_symbol: cudaMemcpy3DPeerAsync_ptsz
    returns: cudaError_t
    params:
      p: const struct cudaMemcpy3DPeerParms *
      stream: cudaStream_t
  cudaMemGetInfo:
    returns: cudaError_t
    params:
      free: size_t *
      total: size_t *
  cudaArrayGetInfo:
    returns: cudaError_t
    params:
      desc: struct cudaChannelFormatDesc *
      extent: struct cudaExtent *
      flags: unsigned int *
      array: cudaArray_t
  cudaArrayGetPlane:
    returns: cudaError_t
    params:
      pPlaneArray: cudaArray_t *
      hArray: cudaArray_t
      planeIdx: unsigned int
  cudaArrayGetMemoryRequirements:
    returns: cudaError_t
    params:
      memoryRequirements: struct cudaArrayMemoryRequirements *
      array: cudaArray_t
      device: int
  cudaMipmappedArrayGetMemoryRequirements:
    returns: cudaError_t
    params:
      memoryRequirements: struct cudaArrayMemoryRequirements *
      mipmap: cudaMipmappedArray_t
      device: int
  cudaArrayGetSparseProperties:
    returns: cudaError_t
    params:
      sparseProperties: struct cudaArraySparseProperties *
      array: cudaArray_t
  cudaMipmappedArrayGetSparseProperties:
    returns: cudaError_t
    params:
      sparseProperties: struct cudaArraySparseProperties *
      mipmap: cudaMipmappedArray_t
  cudaMemcpy:
    per_thread_symbol: cudaMemcpy_ptds
    returns: cudaError_t
    params:
      dst: void *
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyPeer:
    returns: cudaError_t
    params:
      dst: void *
      dstDevice: int
      src: const void *
      srcDevice: int
      count: size_t
  cudaMemcpy2D:
    per_thread_symbol: cudaMemcpy2D_ptds
    returns: cudaError_t
    params:
      dst: void *
      dpitch: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpy2DToArray:
    per_thread_symbol: cudaMemcpy2DToArray_ptds
    returns: cudaError_t
    params:
      dst: cudaArray_t
      wOffset: size_t
      hOffset: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpy2DFromArray:
    per_thread_symbol: cudaMemcpy2DFromArray_ptds
    returns: cudaError_t
    params:
      dst: void *
      dpitch: size_t
      src: cudaArray_const_t
      wOffset: size_t
      hOffset: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpy2DArrayToArray:
    per_thread_symbol: cudaMemcpy2DArrayToArray_ptds
    returns: cudaError_t
    params:
      dst: cudaArray_t
      wOffsetDst: size_t
      hOffsetDst: size_t
      src: cudaArray_const_t
      wOffsetSrc: size_t
      hOffsetSrc: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyToSymbol:
    per_thread_symbol: cudaMemcpyToSymbol_ptds
    returns: cudaError_t
    params:
      symbol: const void *
      src: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyFromSymbol:
    per_thread_symbol: cudaMemcpyFromSymbol_ptds
    returns: cudaError_t
    params:
      dst: void *
      symbol: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyAsync:
    per_thread_symbol: cudaMemcpyAsync_ptsz
    returns: cudaError_t
    params:
      dst: void *
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpyPeerAsync:
    returns: cudaError_t
    params:
      dst: void *
      dstDevice: int
      src: const void *
      srcDevice: int
      count: size_t
      stream: cudaStream_t
  cudaMemcpyBatchAsync:
    per_thread_symbol: cudaMemcpyBatchAsync_ptsz
    returns: cudaError_t
    params:
      dsts: void **
      srcs: void **
      sizes: size_t *
      count: size_t
      attrs: struct cudaMemcpyAttributes *
      attrsIdxs: size_t *
      numAttrs: size_t
      failIdx: size_t *
      stream: cudaStream_t
  cudaMemcpy3DBatchAsync:
    per_thread_symbol: cudaMemcpy3DBatchAsync_ptsz
    returns: cudaError_t
    params:
      numOps: size_t
      opList: struct cudaMemcpy3DBatchOp *
      failIdx: size_t *
      flags: unsigned long long
      stream: cudaStream_t
  cudaMemcpy2DAsync:
    per_thread_symbol: cudaMemcpy2DAsync_ptsz
    returns: cudaError_t
    params:
      dst: void *
      dpitch: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpy2DToArrayAsync:
    per_thread_symbol: cudaMemcpy2DToArrayAsync_ptsz
    returns: cudaError_t
    params:
      dst: cudaArray_t
      wOffset: size_t
      hOffset: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpy2DFromArrayAsync:
    per_thread_symbol: cudaMemcpy2DFromArrayAsync_ptsz
    returns: cudaError_t
    params:
      dst: void *
      dpitch: size_t
      src: cudaArray_const_t
      wOffset: size_t
      hOffset: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpyToSymbolAsync:
    per_thread_symbol: cudaMemcpyToSymbolAsync_ptsz
    returns: cudaError_t
    params:
      symbol: const void *
      src: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpyFromSymbolAsync:
    per_thread_symbol: cudaMemcpyFromSymbolAsync_ptsz
    returns: cudaError_t
    params:
      dst: void *
      symbol: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemset:
    per_thread_symbol: cudaMemset_ptds
    returns: cudaError_t
    params:
      devPtr: void *
      value: int
      count: size_t
  cudaMemset2D:
    per_thread_symbol: cudaMemset2D_ptds
    returns: cudaError_t
    params:
      devPtr: void *
      pitch: size_t
      value: int
      width: size_t
      height: size_t
  cudaMemset3D:
    per_thread_symbol: cudaMemset3D_ptds
    returns: cudaError_t
    params:
      pitchedDevPtr: struct cudaPitchedPtr
      value: int
      extent: struct cudaExtent
  cudaMemsetAsync:
    per_thread_symbol: cudaMemsetAsync_ptsz
    returns: cudaError_t
    params:
      devPtr: void *
      value: int
      count: size_t
      stream: cudaStream_t
  cudaMemset2DAsync:
    per_thread_symbol: cudaMemset2DAsync_ptsz
    returns: cudaError_t
    params:
      devPtr: void *
      pitch: size_t
      value: int
      width: size_t
      height: size_t
      stream: cudaStream_t
  cudaMemset3DAsync:
    per_thread_symbol: cudaMemset3DAsync_ptsz
    returns: cudaError_t
    params:
      pitchedDevPtr: struct cudaPitchedPtr
      value: int
      extent: struct cudaExtent
      stream: cudaStream_t
  cudaGetSymbolAddress:
    returns: cudaError_t
    params:
      devPtr: void **
      symbol: const void *
  cudaGetSymbolSize:
    returns: cudaError_t
    params:
      size: size_t *
      symbol: const void *
  cudaMemPrefetchAsync:
    per_thread_symbol: cudaMemPrefetchAsync_ptsz
    returns: cudaError_t
    params:
      devPtr: const void *
      count: size_t
      dstDevice: int
      stream: cudaStream_t
  cudaMemPrefetchAsync_v2:
    per_thread_symbol: cudaMemPrefetchAsync_v2_ptsz
    returns: cudaError_t
    params:
      devPtr: const void *
      count: size_t
      location: struct cudaMemLocation
      flags: unsigned int
      stream: cudaStream_t
  cudaMemAdvise:
    returns: cudaError_t
    params:
      devPtr: const void *
      count: size_t
      advice: enum cudaMemoryAdvise
      device: int
  cudaMemAdvise_v2:
    returns: cudaError_t
    params:
      devPtr: const void *
      count: size_t
      advice: enum cudaMemoryAdvise
      location: struct cudaMemLocation
  cudaMemRangeGetAttribute:
    returns: cudaError_t
    params:
      data: void *
      dataSize: size_t
      attribute: enum cudaMemRangeAttribute
      devPtr: const void *
      count: size_t
  cudaMemRangeGetAttributes:
    returns: cudaError_t
    params:
      data: void **
      dataSizes: size_t *
      attributes: enum cudaMemRangeAttribute *
      numAttributes: size_t
      devPtr: const void *
      count: size_t
  cudaMemcpyToArray:
    per_thread_symbol: cudaMemcpyToArray_ptds
    deprecated: true
    returns: cudaError_t
    params:
      dst: cudaArray_t
      wOffset: size_t
      hOffset: size_t
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyFromArray:
    per_thread_symbol: cudaMemcpyFromArray_ptds
    deprecated: true
    returns: cudaError_t
    params:
      dst: void *
      src: cudaArray_const_t
      wOffset: size_t
      hOffset: size_t
      count: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyArrayToArray:
    per_thread_symbol: cudaMemcpyArrayToArray_ptds
    deprecated: true
    returns: cudaError_t
    params:
      dst: cudaArray_t
      wOffsetDst: size_t
      hOffsetDst: size_t
      src: cudaArray_const_t
      wOffsetSrc: size_t
      hOffsetSrc: size_t
      count: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyToArrayAsync:
    per_thread_symbol: cudaMemcpyToArrayAsync_ptsz
    deprecated: true
    returns: cudaError_t
    params:
      dst: cudaArray_t
      wOffset: size_t
      hOffset: size_t
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpyFromArrayAsync:
    per_thread_symbol: cudaMemcpyFromArrayAsync_ptsz
    deprecated: true
    returns: cudaError_t
    params:
      dst: void *
      src: cudaArray_const_t
      wOffset: size_t
      hOffset: size_t
      count: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMallocAsync:
    per_thread_symbol: cudaMallocAsync_ptsz
    returns: cudaError_t
    params:
      devPtr: void **
      size: size_t
      hStream: cudaStream_t
  cudaFreeAsync:
    per_thread_symbol: cudaFreeAsync_ptsz
    returns: cudaError_t
    params:
      devPtr: void *
      hStream: cudaStream_t
  cudaMemPoolTrimTo:
    returns: cudaError_t
    params:
      memPool: cudaMemPool_t
      minBytesToKeep: size_t
  cudaMemPoolSetAttribute:
    returns: cudaError_t
    params:
      memPool: cudaMemPool_t
      attr: enum cudaMemPoolAttr
      value: void *
  cudaMemPoolGetAttribute:
    returns: cudaError_t
    params:
      memPool: cudaMemPool_t
      attr: enum cudaMemPoolAttr
      value: void *
  cudaMemPoolSetAccess:
    returns: cudaError_t
    params:
      memPool: cudaMemPool_t
      descList: const struct cudaMemAccessDesc *
      count: size_t
  cudaMemPoolGetAccess:
    returns: cudaError_t
    params:
      flags: enum cudaMemAccessFlags *
      memPool: cudaMemPool_t
      location: struct cudaMemLocation *
  cudaMemPoolCreate:
    returns: cudaError_t
    params:
      memPool: cudaMemPool_t *
      poolProps: const struct cudaMemPoolProps *
  cudaMemPoolDestroy:
    returns: cudaError_t
    params:
      memPool: cudaMemPool_t
  cudaMallocFromPoolAsync:
    per_thread_symbol: cudaMallocFromPoolAsync_ptsz
    returns: cudaError_t
    params:
      ptr: void **
      size: size_t
      memPool: cudaMemPool_t
      stream: cudaStream_t
  cudaMemPoolExportToShareableHandle:
    returns: cudaError_t
    params:
      shareableHandle: void *
      memPool: cudaMemPool_t
      handleType: enum cudaMemAllocationHandleType
      flags: unsigned int
  cudaMemPoolImportFromShareableHandle:
    returns: cudaError_t
    params:
      memPool: cudaMemPool_t *
      shareableHandle: void *
      handleType: enum cudaMemAllocationHandleType
      flags: unsigned int
  cudaMemPoolExportPointer:
    returns: cudaError_t
    params:
      exportData: struct cudaMemPoolPtrExportData *
      ptr: void *
  cudaMemPoolImportPointer:
    returns: cudaError_t
    params:
      ptr: void **
      memPool: cudaMemPool_t
      exportData: struct cudaMemPoolPtrExportData *
  cudaPointerGetAttributes:
    returns: cudaError_t
    params:
      attributes: struct cudaPointerAttributes *
      ptr: const void *
  cudaDeviceCanAccessPeer:
    returns: cudaError_t
    params:
      canAccessPeer: int *
      device: int
      peerDevice: int
  cudaDeviceEnablePeerAccess:
    returns: cudaError_t
    params:
      peerDevice: int
      flags: unsigned int
  cudaDeviceDisablePeerAccess:
    returns: cudaError_t
    params:
      peerDevice: int
  cudaGraphicsUnregisterResource:
    returns: cudaError_t
    params:
      resource: cudaGraphicsResource_t
  cudaGraphicsResourceSetMapFlags:
    returns: cudaError_t
    params:
      resource: cudaGraphicsResource_t
      flags: unsigned int
  cudaGraphicsMapResources:
    returns: cudaError_t
    params:
      count: int
      resources: cudaGraphicsResource_t *
      stream: cudaStream_t
  cudaGraphicsUnmapResources:
    returns: cudaError_t
    params:
      count: int
      resources: cudaGraphicsResource_t *
      stream: cudaStream_t
  cudaGraphicsResourceGetMappedPointer:
    returns: cudaError_t
    params:
      devPtr: void **
      size: size_t *
      resource: cudaGraphicsResource_t
  cudaGraphicsSubResourceGetMappedArray:
    returns: cudaError_t
    params:
      array: cudaArray_t *
      resource: cudaGraphicsResource_t
      arrayIndex: unsigned int
      mipLevel: unsigned int
  cudaGraphicsResourceGetMappedMipmappedArray:
    returns: cudaError_t
    params:
      mipmappedArray: cudaMipmappedArray_t *
      resource: cudaGraphicsResource_t
  cudaGetChannelDesc:
    returns: cudaError_t
    params:
      desc: struct cudaChannelFormatDesc *
      array: cudaArray_const_t
  cudaCreateChannelDesc:
    returns: struct cudaChannelFormatDesc
    params:
      x: int
      y: int
      z: int
      w: int
      f: enum cudaChannelFormatKind
  cudaCreateTextureObject:
    returns: cudaError_t
    params:
      pTexObject: cudaTextureObject_t *
      pResDesc: const struct cudaResourceDesc *
      pTexDesc: const struct cudaTextureDesc *
      pResViewDesc: const struct cudaResourceViewDesc *
  cudaDestroyTextureObject:
    returns: cudaError_t
    params:
      texObject: cudaTextureObject_t
  cudaGetTextureObjectResourceDesc:
    returns: cudaError_t
    params:
      pResDesc: struct cudaResourceDesc *
      texObject: cudaTextureObject_t
  cudaGetTextureObjectTextureDesc:
    returns: cudaError_t
    params:
      pTexDesc: struct cudaTextureDesc *
      texObject: cudaTextureObject_t
  cudaGetTextureObjectResourceViewDesc:
    returns: cudaError_t
    params:
      pResViewDesc: struct cudaResourceViewDesc *
      texObject: cudaTextureObject_t
  cudaCreateSurfaceObject:
    returns: cudaError_t
    params:
      pSurfObject: cudaSurfaceObject_t *
      pResDesc: const struct cudaResourceDesc *
  cudaDestroySurfaceObject:
    returns: cudaError_t
    params:
      surfObject: cudaSurfaceObject_t
  cudaGetSurfaceObjectResourceDesc:
    returns: cudaError_t
    params:
      pResDesc: struct cudaResourceDesc *
      surfObject: cudaSurfaceObject_t
  cudaDriverGetVersion:
    returns: cudaError_t
    params:
      driverVersion: int *
  cudaRuntimeGetVersion:
    returns: cudaError_t
    params:
      runtimeVersion: int *
  cudaGraphCreate:
    returns: cudaError_t
    params:
      pGraph: cudaGraph_t *
      flags: unsigned int
  cudaGraphAddKernelNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      pNodeParams: const struct cudaKernelNodeParams *
  cudaGraphKernelNodeGetParams:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pNodeParams: struct cudaKernelNodeParams *
  cudaGraphKernelNodeSetParams:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pNodeParams: const struct cudaKernelNodeParams *
  cudaGraphKernelNodeCopyAttributes:
    returns: cudaError_t
    params:
      hSrc: cudaGraphNode_t
      hDst: cudaGraphNode_t
  cudaGraphKernelNodeGetAttribute:
    returns: cudaError_t
    params:
      hNode: cudaGraphNode_t
      attr: cudaLaunchAttributeID
      value_out: cudaLaunchAttributeValue *
  cudaGraphKernelNodeSetAttribute:
    returns: cudaError_t
    params:
      hNode: cudaGraphNode_t
      attr: cudaLaunchAttributeID
      value: const cudaLaunchAttributeValue *
  cudaGraphAddMemcpyNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      pCopyParams: const struct cudaMemcpy3DParms *
  cudaGraphAddMemcpyNodeToSymbol:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      symbol: const void *
      src: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphAddMemcpyNodeFromSymbol:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      dst: void *
      symbol: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphAddMemcpyNode1D:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      dst: void *
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
  cudaGraphMemcpyNodeGetParams:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pNodeParams: struct cudaMemcpy3DParms *
  cudaGraphMemcpyNodeSetParams:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pNodeParams: const struct cudaMemcpy3DParms *
  cudaGraphMemcpyNodeSetParamsToSymbol:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      symbol: const void *
      src: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphMemcpyNodeSetParamsFromSymbol:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      dst: void *
      symbol: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphMemcpyNodeSetParams1D:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      dst: void *
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
  cudaGraphAddMemsetNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      pMemsetParams: const struct cudaMemsetParams *
  cudaGraphMemsetNodeGetParams:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pNodeParams: struct cudaMemsetParams *
  cudaGraphMemsetNodeSetParams:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pNodeParams: const struct cudaMemsetParams *
  cudaGraphAddHostNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      pNodeParams: const struct cudaHostNodeParams *
  cudaGraphHostNodeGetParams:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pNodeParams: struct cudaHostNodeParams *
  cudaGraphHostNodeSetParams:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pNodeParams: const struct cudaHostNodeParams *
  cudaGraphAddChildGraphNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      childGraph: cudaGraph_t
  cudaGraphChildGraphNodeGetGraph:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pGraph: cudaGraph_t *
  cudaGraphAddEmptyNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
  cudaGraphAddEventRecordNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      event: cudaEvent_t
  cudaGraphEventRecordNodeGetEvent:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      event_out: cudaEvent_t *
  cudaGraphEventRecordNodeSetEvent:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      event: cudaEvent_t
  cudaGraphAddEventWaitNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      event: cudaEvent_t
  cudaGraphEventWaitNodeGetEvent:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      event_out: cudaEvent_t *
  cudaGraphEventWaitNodeSetEvent:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      event: cudaEvent_t
  cudaGraphAddExternalSemaphoresSignalNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      nodeParams: const struct cudaExternalSemaphoreSignalNodeParams *
  cudaGraphExternalSemaphoresSignalNodeGetParams:
    returns: cudaError_t
    params:
      hNode: cudaGraphNode_t
      params_out: struct cudaExternalSemaphoreSignalNodeParams *
  cudaGraphExternalSemaphoresSignalNodeSetParams:
    returns: cudaError_t
    params:
      hNode: cudaGraphNode_t
      nodeParams: const struct cudaExternalSemaphoreSignalNodeParams *
  cudaGraphAddExternalSemaphoresWaitNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      nodeParams: const struct cudaExternalSemaphoreWaitNodeParams *
  cudaGraphExternalSemaphoresWaitNodeGetParams:
    returns: cudaError_t
    params:
      hNode: cudaGraphNode_t
      params_out: struct cudaExternalSemaphoreWaitNodeParams *
  cudaGraphExternalSemaphoresWaitNodeSetParams:
    returns: cudaError_t
    params:
      hNode: cudaGraphNode_t
      nodeParams: const struct cudaExternalSemaphoreWaitNodeParams *
  cudaGraphAddMemAllocNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      nodeParams: struct cudaMemAllocNodeParams *
  cudaGraphMemAllocNodeGetParams:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      params_out: struct cudaMemAllocNodeParams *
  cudaGraphAddMemFreeNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      dptr: void *
  cudaGraphMemFreeNodeGetParams:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      dptr_out: void *
  cudaDeviceGraphMemTrim:
    returns: cudaError_t
    params:
      device: int
  cudaDeviceGetGraphMemAttribute:
    returns: cudaError_t
    params:
      device: int
      attr: enum cudaGraphMemAttributeType
      value: void *
  cudaDeviceSetGraphMemAttribute:
    returns: cudaError_t
    params:
      device: int
      attr: enum cudaGraphMemAttributeType
      value: void *
  cudaGraphClone:
    returns: cudaError_t
    params:
      pGraphClone: cudaGraph_t *
      originalGraph: cudaGraph_t
  cudaGraphNodeFindInClone:
    returns: cudaError_t
    params:
      pNode: cudaGraphNode_t *
      originalNode: cudaGraphNode_t
      clonedGraph: cudaGraph_t
  cudaGraphNodeGetType:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pType: enum cudaGraphNodeType *
  cudaGraphGetNodes:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
      nodes: cudaGraphNode_t *
      numNodes: size_t *
  cudaGraphGetRootNodes:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
      pRootNodes: cudaGraphNode_t *
      pNumRootNodes: size_t *
  cudaGraphGetEdges:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
      from: cudaGraphNode_t *
      to: cudaGraphNode_t *
      numEdges: size_t *
  cudaGraphGetEdges_v2:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
      from: cudaGraphNode_t *
      to: cudaGraphNode_t *
      edgeData: cudaGraphEdgeData *
      numEdges: size_t *
  cudaGraphNodeGetDependencies:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pDependencies: cudaGraphNode_t *
      pNumDependencies: size_t *
  cudaGraphNodeGetDependencies_v2:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pDependencies: cudaGraphNode_t *
      edgeData: cudaGraphEdgeData *
      pNumDependencies: size_t *
  cudaGraphNodeGetDependentNodes:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pDependentNodes: cudaGraphNode_t *
      pNumDependentNodes: size_t *
  cudaGraphNodeGetDependentNodes_v2:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      pDependentNodes: cudaGraphNode_t *
      edgeData: cudaGraphEdgeData *
      pNumDependentNodes: size_t *
  cudaGraphAddDependencies:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
      from: const cudaGraphNode_t *
      to: const cudaGraphNode_t *
      numDependencies: size_t
  cudaGraphAddDependencies_v2:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
      from: const cudaGraphNode_t *
      to: const cudaGraphNode_t *
      edgeData: const cudaGraphEdgeData *
      numDependencies: size_t
  cudaGraphRemoveDependencies:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
      from: const cudaGraphNode_t *
      to: const cudaGraphNode_t *
      numDependencies: size_t
  cudaGraphRemoveDependencies_v2:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
      from: const cudaGraphNode_t *
      to: const cudaGraphNode_t *
      edgeData: const cudaGraphEdgeData *
      numDependencies: size_t
  cudaGraphDestroyNode:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
  cudaGraphInstantiate:
    returns: cudaError_t
    params:
      pGraphExec: cudaGraphExec_t *
      graph: cudaGraph_t
      flags: unsigned long long
  cudaGraphInstantiateWithFlags:
    returns: cudaError_t
    params:
      pGraphExec: cudaGraphExec_t *
      graph: cudaGraph_t
      flags: unsigned long long
  cudaGraphInstantiateWithParams:
    per_thread_symbol: cudaGraphInstantiateWithParams_ptsz
    returns: cudaError_t
    params:
      pGraphExec: cudaGraphExec_t *
      graph: cudaGraph_t
      instantiateParams: cudaGraphInstantiateParams *
  cudaGraphExecGetFlags:
    returns: cudaError_t
    params:
      graphExec: cudaGraphExec_t
      flags: unsigned long long *
  cudaGraphExecKernelNodeSetParams:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      pNodeParams: const struct cudaKernelNodeParams *
  cudaGraphExecMemcpyNodeSetParams:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      pNodeParams: const struct cudaMemcpy3DParms *
  cudaGraphExecMemcpyNodeSetParamsToSymbol:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      symbol: const void *
      src: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphExecMemcpyNodeSetParamsFromSymbol:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      dst: void *
      symbol: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphExecMemcpyNodeSetParams1D:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      dst: void *
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
  cudaGraphExecMemsetNodeSetParams:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      pNodeParams: const struct cudaMemsetParams *
  cudaGraphExecHostNodeSetParams:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      pNodeParams: const struct cudaHostNodeParams *
  cudaGraphExecChildGraphNodeSetParams:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      childGraph: cudaGraph_t
  cudaGraphExecEventRecordNodeSetEvent:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      event: cudaEvent_t
  cudaGraphExecEventWaitNodeSetEvent:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      event: cudaEvent_t
  cudaGraphExecExternalSemaphoresSignalNodeSetParams:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      nodeParams: const struct cudaExternalSemaphoreSignalNodeParams *
  cudaGraphExecExternalSemaphoresWaitNodeSetParams:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      nodeParams: const struct cudaExternalSemaphoreWaitNodeParams *
  cudaGraphNodeSetEnabled:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      isEnabled: unsigned int
  cudaGraphNodeGetEnabled:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      isEnabled: unsigned int *
  cudaGraphExecUpdate:
    returns: cudaError_t
    params:
      hGraphExec: cudaGraphExec_t
      hGraph: cudaGraph_t
      resultInfo: cudaGraphExecUpdateResultInfo *
  cudaGraphUpload:
    per_thread_symbol: cudaGraphUpload_ptsz
    returns: cudaError_t
    params:
      graphExec: cudaGraphExec_t
      stream: cudaStream_t
  cudaGraphLaunch:
    per_thread_symbol: cudaGraphLaunch_ptsz
    returns: cudaError_t
    params:
      graphExec: cudaGraphExec_t
      stream: cudaStream_t
  cudaGraphExecDestroy:
    returns: cudaError_t
    params:
      graphExec: cudaGraphExec_t
  cudaGraphDestroy:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
  cudaGraphDebugDotPrint:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
      path: const char *
      flags: unsigned int
  cudaUserObjectCreate:
    returns: cudaError_t
    params:
      object_out: cudaUserObject_t *
      ptr: void *
      destroy: cudaHostFn_t
      initialRefcount: unsigned int
      flags: unsigned int
  cudaUserObjectRetain:
    returns: cudaError_t
    params:
      object: cudaUserObject_t
      count: unsigned int
  cudaUserObjectRelease:
    returns: cudaError_t
    params:
      object: cudaUserObject_t
      count: unsigned int
  cudaGraphRetainUserObject:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
      object: cudaUserObject_t
      count: unsigned int
      flags: unsigned int
  cudaGraphReleaseUserObject:
    returns: cudaError_t
    params:
      graph: cudaGraph_t
      object: cudaUserObject_t
      count: unsigned int
  cudaGraphAddNode:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      nodeParams: struct cudaGraphNodeParams *
  cudaGraphAddNode_v2:
    returns: cudaError_t
    params:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      dependencyData: const cudaGraphEdgeData *
      numDependencies: size_t
      nodeParams: struct cudaGraphNodeParams *
  cudaGraphNodeSetParams:
    returns: cudaError_t
    params:
      node: cudaGraphNode_t
      nodeParams: struct cudaGraphNodeParams *
  cudaGraphExecNodeSetParams:
    returns: cudaError_t
    params:
      graphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      nodeParams: struct cudaGraphNodeParams *
  cudaGraphConditionalHandleCreate:
    returns: cudaError_t
    params:
      pHandle_out: cudaGraphConditionalHandle *
      graph: cudaGraph_t
      defaultLaunchValue: unsigned int
      flags: unsigned int
  cudaGetDriverEntryPoint:
    per_thread_symbol: cudaGetDriverEntryPoint_ptsz
    returns: cudaError_t
    params:
      symbol: const char *
      funcPtr: void **
      flags: unsigned long long
      driverStatus: enum cudaDriverEntryPointQueryResult *
  cudaGetDriverEntryPointByVersion:
    per_thread_symbol: cudaGetDriverEntryPointByVersion_ptsz
    returns: cudaError_t
    params:
      symbol: const char *
      funcPtr: void **
      cudaVersion: unsigned int
      flags: unsigned long long
      driverStatus: enum cudaDriverEntryPointQueryResult *
  cudaLibraryLoadData:
    returns: cudaError_t
    params:
      library: cudaLibrary_t *
      code: const void *
      jitOptions: enum cudaJitOption *
      jitOptionsValues: void **
      numJitOptions: unsigned int
      libraryOptions: enum cudaLibraryOption *
      libraryOptionValues: void **
      numLibraryOptions: unsigned int
  cudaLibraryLoadFromFile:
    returns: cudaError_t
    params:
      library: cudaLibrary_t *
      fileName: const char *
      jitOptions: enum cudaJitOption *
      jitOptionsValues: void **
      numJitOptions: unsigned int
      libraryOptions: enum cudaLibraryOption *
      libraryOptionValues: void **
      numLibraryOptions: unsigned int
  cudaLibraryUnload:
    returns: cudaError_t
    params:
      library: cudaLibrary_t
  cudaLibraryGetKernel:
    returns: cudaError_t
    params:
      pKernel: cudaKernel_t *
      library: cudaLibrary_t
      name: const char *
  cudaLibraryGetGlobal:
    returns: cudaError_t
    params:
      dptr: void **
      bytes: size_t *
      library: cudaLibrary_t
      name: const char *
  cudaLibraryGetManaged:
    returns: cudaError_t
    params:
      dptr: void **
      bytes: size_t *
      library: cudaLibrary_t
      name: const char *
  cudaLibraryGetUnifiedFunction:
    returns: cudaError_t
    params:
      fptr: void **
      library: cudaLibrary_t
      symbol: const char *
  cudaLibraryGetKernelCount:
    returns: cudaError_t
    params:
      count: unsigned int *
      lib: cudaLibrary_t
  cudaLibraryEnumerateKernels:
    returns: cudaError_t
    params:
      kernels: cudaKernel_t *
      numKernels: unsigned int
      lib: cudaLibrary_t
  cudaKernelSetAttributeForDevice:
    returns: cudaError_t
    params:
      kernel: cudaKernel_t
      attr: enum cudaFuncAttribute
      value: int
      device: int
  cudaGetExportTable:
    returns: cudaError_t
    params:
      ppExportTable: const void **
      pExportTableId: const cudaUUID_t *
  cudaGetFuncBySymbol:
    returns: cudaError_t
    params:
      functionPtr: cudaFunction_t *
      symbolPtr: const void *
  cudaGetKernel:
    returns: cudaError_t
    params:
      kernelPtr: cudaKernel_t *
      entryFuncAddr: const void *
  cudaProfilerStart:
    returns: cudaError_t
  cudaProfilerStop:
    returns: cudaError_t
  cudaGLGetDevices:
    returns: cudaError_t
    params:
      pCudaDeviceCount: unsigned int *
      pCudaDevices: int *
      cudaDeviceCount: unsigned int
      deviceList: enum cudaGLDeviceList
  cudaGraphicsGLRegisterImage:
    returns: cudaError_t
    params:
      resource: struct cudaGraphicsResource **
      image: GLuint
      target: GLenum
      flags: unsigned int
  cudaGraphicsGLRegisterBuffer:
    returns: cudaError_t
    params:
      resource: struct cudaGraphicsResource **
      buffer: GLuint
      flags: unsigned int
  cudaGLSetGLDevice:
    deprecated: true
    returns: cudaError_t
    params:
      device: int
  cudaGLRegisterBufferObject:
    deprecated: true
    returns: cudaError_t
    params:
      bufObj: GLuint
  cudaGLMapBufferObject:
    deprecated: true
    returns: cudaError_t
    params:
      devPtr: void **
      bufObj: GLuint
  cudaGLUnmapBufferObject:
    deprecated: true
    returns: cudaError_t
    params:
      bufObj: GLuint
  cudaGLUnregisterBufferObject:
    deprecated: true
    returns: cudaError_t
    params:
      bufObj: GLuint
  cudaGLSetBufferObjectMapFlags:
    deprecated: true
    returns: cudaError_t
    params:
      bufObj: GLuint
      flags: unsigned int
  cudaGLMapBufferObjectAsync:
    deprecated: true
    returns: cudaError_t
    params:
      devPtr: void **
      bufObj: GLuint
      stream: cudaStream_t
  cudaGLUnmapBufferObjectAsync:
    deprecated: true
    returns: cudaError_t
    params:
      bufObj: GLuint
      stream: cudaStream_t
  cudaGraphicsEGLRegisterImage:
    returns: cudaError_t
    params:
      pCudaResource: struct cudaGraphicsResource **
      image: EGLImageKHR
      flags: unsigned int
  cudaEGLStreamConsumerConnect:
    returns: cudaError_t
    params:
      conn: cudaEglStreamConnection *
      eglStream: EGLStreamKHR
  cudaEGLStreamConsumerConnectWithFlags:
    returns: cudaError_t
    params:
      conn: cudaEglStreamConnection *
      eglStream: EGLStreamKHR
      flags: unsigned int
  cudaEGLStreamConsumerDisconnect:
    returns: cudaError_t
    params:
      conn: cudaEglStreamConnection *
  cudaEGLStreamConsumerAcquireFrame:
    returns: cudaError_t
    params:
      conn: cudaEglStreamConnection *
      pCudaResource: cudaGraphicsResource_t *
      pStream: cudaStream_t *
      timeout: unsigned int
  cudaEGLStreamConsumerReleaseFrame:
    returns: cudaError_t
    params:
      conn: cudaEglStreamConnection *
      pCudaResource: cudaGraphicsResource_t
      pStream: cudaStream_t *
  cudaEGLStreamProducerConnect:
    returns: cudaError_t
    params:
      conn: cudaEglStreamConnection *
      eglStream: EGLStreamKHR
      width: EGLint
      height: EGLint
  cudaEGLStreamProducerDisconnect:
    returns: cudaError_t
    params:
      conn: cudaEglStreamConnection *
  cudaEGLStreamProducerPresentFrame:
    returns: cudaError_t
    params:
      conn: cudaEglStreamConnection *
      eglframe: cudaEglFrame
      pStream: cudaStream_t *
  cudaEGLStreamProducerReturnFrame:
    returns: cudaError_t
    params:
      conn: cudaEglStreamConnection *
      eglframe: cudaEglFrame *
      pStream: cudaStream_t *
  cudaGraphicsResourceGetMappedEglFrame:
    returns: cudaError_t
    params:
      eglFrame: cudaEglFrame *
      resource: cudaGraphicsResource_t
      index: unsigned int
      mipLevel: unsigned int
  cudaEventCreateFromEGLSync:
    returns: cudaError_t
    params:
      phEvent: cudaEvent_t *
      eglSync: EGLSyncKHR
      flags: unsigned int
  cudaVDPAUGetDevice:
    returns: cudaError_t
    params:
      device: int *
      vdpDevice: VdpDevice
      vdpGetProcAddress: VdpGetProcAddress *
  cudaVDPAUSetVDPAUDevice:
    returns: cudaError_t
    params:
      device: int
      vdpDevice: VdpDevice
      vdpGetProcAddress: VdpGetProcAddress *
  cudaGraphicsVDPAURegisterVideoSurface:
    returns: cudaError_t
    params:
      resource: struct cudaGraphicsResource **
      vdpSurface: VdpVideoSurface
      flags: unsigned int
  cudaGraphicsVDPAURegisterOutputSurface:
    returns: cudaError_t
    params:
      resource: struct cudaGraphicsResource **
      vdpSurface: VdpOutputSurface
      flags: unsigned int
callbacks:
  cudaHostFn_t: [userData]
  cudaStreamCallback_t: [stream, status, userData]
  VdpGetProcAddress: [device, function_id, function]
