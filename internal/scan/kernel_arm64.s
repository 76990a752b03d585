//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The kernel scans 16 bytes at a time. So as not to read past the string, the
// last block overlaps the one before it.
//
//	R1   the string       V0   the block
//	R2   the last block   V1   the bytes before the block's bytes
//	R3   the block        V16  the member rows
//	V17  the barred rows  V18  the lead byte
//	V19  0x0F in every byte
//	V20  maps the high half of a byte to its bit in a row

// func runEndVector(c *Class, s string, i int) int
TEXT ·runEndVector(SB), NOSPLIT, $0-40
	MOVD  c+0(FP), R0
	MOVD  s_base+8(FP), R1
	MOVD  s_len+16(FP), R2
	MOVD  i+24(FP), R3
	FMOVQ Class_members(R0), F16
	FMOVQ Class_barred(R0), F17
	MOVBU Class_lead(R0), R4
	VDUP  R4, V18.B16
	VMOVI $0x0F, V19.B16
	MOVD  $0x8040201008040201, R4
	FMOVD R4, F20
	ADD   R1, R3
	ADD   R1, R2
	SUB   $16, R2

block:
	FMOVQ (R3), F0
	FMOVQ -1(R3), F1
	VUSHR $4, V0.B16, V2.B16
	VTBL  V2.B16, [V20.B16], V2.B16
	VAND  V19.B16, V0.B16, V0.B16
	VTBL  V0.B16, [V16.B16], V3.B16
	VTBL  V0.B16, [V17.B16], V4.B16
	VCMEQ V18.B16, V1.B16, V1.B16

	// Clear the barred bits in the rows of bytes that follow the lead, then
	// set all of each byte that stays in the run.
	VAND   V1.B16, V4.B16, V4.B16
	VAND   V3.B16, V4.B16, V4.B16
	VEOR   V4.B16, V3.B16, V3.B16
	VCMTST V2.B16, V3.B16, V3.B16

	VMOV V3.D[0], R4
	VMOV V3.D[1], R5
	MVN  R4, R4
	CBNZ R4, found
	MVN  R5, R4
	ADD  $8, R3
	CBNZ R4, found
	ADD  $8, R3
	SUB  $16, R3, R5
	CMP  R2, R5
	BEQ  done
	CMP  R2, R3
	CSEL HI, R2, R3, R3
	B    block

found:
	RBIT R4, R4
	CLZ  R4, R4
	ADD  R4>>3, R3, R3

done:
	SUB  R1, R3
	MOVD R3, ret+32(FP)
	RET
